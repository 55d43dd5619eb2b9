import { describe, expect, it } from 'vitest'
import {
  cellsOf,
  type Facing,
  fewestPresses,
  fits,
  landingOf,
  type Piece,
  type Shape,
  SHAPES,
} from '../../../../src/shared/engine'
import { after, bucketWith, eventsOf, keysFor, play, rulesOf } from '../../../support/play'

function placesOf(shape: Shape, facing: Facing): Piece[] {
  const places = Array.from({ length: 12 }, (_, at) => ({ shape, facing, x: at - 2, y: 5 }))
  return places.filter((piece) => fits([], piece)).map((piece) => landingOf([], piece))
}

describe('fewestPresses', () => {
  it.each<[string, Facing[], string]>([
    ['O', [0, 1, 2, 3], '122101221'],
    ['I', [0, 2], '1210121'],
    ['I', [1, 3], '2222112222'],
    ['SZ', [0, 2], '12101221'],
    ['SZ', [1, 3], '222112322'],
    ['TJL', [0], '12101221'],
    ['TJL', [1], '223212332'],
    ['TJL', [2], '34323443'],
    ['TJL', [3], '232123322'],
  ])('for %s facing %j are %s', (shapes, facings, counts) => {
    for (const shape of shapes.split('') as Shape[]) {
      for (const facing of facings) {
        expect(
          placesOf(shape, facing)
            .map((piece) => fewestPresses(piece).length)
            .join(''),
        ).toBe(counts)
      }
    }
  })

  it.each(['marathon', 'classic'] as const)('reach every place in %s without a fault', (variant) => {
    const rules = rulesOf(variant)
    for (const piece of SHAPES.flatMap((shape) =>
      ([0, 1, 2, 3] as Facing[]).flatMap((facing) => placesOf(shape, facing)),
    )) {
      const { state, events } = play(
        bucketWith({ rules, queue: piece.shape }),
        `${keysFor(fewestPresses(piece, rules.kicks))}x`,
      )
      expect([cellsOf(eventsOf(events, 'locked')[0]!.piece), state.faults]).toEqual([cellsOf(piece), 0])
    }
  })
})

describe('faults', () => {
  it.each([
    ['a key held to the wall', 'lLLLLLx', 0],
    ['three taps to the wall', 'lllx', 1],
    ['three turns for one', 'cccx', 1],
    ['a half turn, which is two presses', 'fx', 0],
    ['a half turn and one back', 'fax', 1],
    ['soft drops', 'ddDDx', 0],
    ['presses before a hold', 'lrlrhx', 0],
  ])('counts %s', (_, keys, faults) => {
    expect(after(bucketWith({ queue: 'TT' }), keys).faults).toBe(faults)
  })

  it('tells the shortest way', () => {
    const { events } = play(bucketWith({ queue: 'T' }), 'lllx')
    expect(eventsOf(events, 'fault')).toMatchObject([{ used: 3, fewest: ['holdLeft'] }])
  })

  it('skips a shape that ends under an overhang', () => {
    const tuck = `${'D'.repeat(20)}llllx`
    expect(after(bucketWith({ queue: 'O' }), tuck).faults).toBe(1)
    expect(after(bucketWith({ queue: 'O', rows: ['#.........', '..........', '..........'] }), tuck).faults).toBe(0)
  })

  it('counts fresh presses as keys, and repeats not', () => {
    expect(after(bucketWith({}), 'lLLrRdDDcafhx').keys).toBe(8)
  })
})
