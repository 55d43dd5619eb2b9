import { describe, expect, it } from 'vitest'
import {
  blankBucket,
  bucketMode,
  type BucketVariant,
  seedRandom,
  PIECE_TYPES,
  topUpQueue,
} from '../../../../src/shared/engine'
import { after, bucketWith, play, variantRules } from '../../../support/play'

function dealt(variant: BucketVariant, count: number) {
  const game = blankBucket(variantRules(variant), seedRandom(9))
  topUpQueue(game, count)
  return game.queue
}

describe('the queue', () => {
  it('is dealt in bags of all seven', () => {
    const bags = dealt('marathon', 700).join('').match(/.{7}/g)!
    expect(new Set(bags.map((bag) => bag.split('').toSorted().join('')))).toEqual(new Set(['IJLOSTZ']))
    expect(new Set(bags).size).toBeGreaterThan(90)
  })

  it('is any piece with equal chance in Classic, repeats too', () => {
    const queue = dealt('classic', 7000)
    for (const shape of PIECE_TYPES)
      expect(Math.abs(queue.filter((one) => one === shape).length - 1000)).toBeLessThan(100)
    expect(queue.join('')).toMatch(/(.)\1\1/)
  })

  it.each([
    ['marathon', 5],
    ['classic', 1],
  ] as const)('in %s always has %d to preview, and the first of them comes next', (variant, previews) => {
    let state = bucketMode.start(variantRules(variant), 4)
    expect(state.rules.previews).toBe(previews)
    for (let count = 0; count < 15; count++) {
      expect(state.queue.length).toBeGreaterThanOrEqual(previews)
      const next = after({ ...state, field: [] }, 'x')
      expect(next.piece?.shape).toBe(state.queue[0])
      state = next
    }
  })

  it('plays a given queue first, and deals on from there', () => {
    const { piece, queue } = bucketWith({ queue: 'TTT' })
    expect([piece?.shape, ...queue.slice(0, 2)]).toEqual(['T', 'T', 'T'])
    expect(new Set(queue.slice(2))).toEqual(new Set(PIECE_TYPES))
  })
})

it('steps a new piece down one row at once, if it can', () => {
  expect([19, 20].map((height) => bucketWith({ rows: Array(height).fill('....#.....'), queue: 'O' }).piece?.y)).toEqual(
    [19, 20],
  )
})

describe('hold', () => {
  const game = bucketWith({ queue: 'TIOS' })

  it('takes the next piece when it is empty', () => {
    const { state, events } = play(game, 'h')
    expect([state.held, state.piece?.shape, state.queue[0]]).toEqual(['T', 'I', 'O'])
    expect(events).toEqual([{ type: 'held' }, { type: 'spawned', shape: 'I' }])
  })

  it('works once a piece', () => {
    const held = after(game, 'h')
    expect(after(held, 'h')).toBe(held)
  })

  it('swaps after the next lock, and the piece comes back afresh', () => {
    const state = after(game, 'lc100h x r50h')
    expect([state.held, state.queue[0]]).toEqual(['O', 'S'])
    expect(state.piece).toEqual({ ...game.piece, swapped: true })
  })
})
