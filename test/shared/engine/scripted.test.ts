import { describe, expect, test } from 'vitest'
import {
  BUCKET_VARIANTS,
  bucketMode,
  distinctTokens,
  fieldFromRows,
  fieldToRows,
  History,
  measureLog,
  MERGE_VARIANTS,
  mergeMode,
  parseTokens,
  seedRandom,
  startBucketAt,
  startMergeAt,
} from '../../../src/shared/engine'

test('a scripted action is one token', () => {
  expect(parseTokens('12p(bdc)x(#.########)h()l')).toEqual([12, 'p(bdc)', 'x(#.########)', 'h()', 'l'])
  expect(distinctTokens('L(ab) R L(ab) 12R ')).toEqual(['L(ab)', 'R', 1, 1])
})

describe('in 1024', () => {
  const board = [
    [0, 2, 2],
    [0, 0, 0],
    [0, 0, 0],
  ]
  const start = startMergeAt({ ...MERGE_VARIANTS['2048'], size: 3 }, board, seedRandom(1))

  test('the script places the tile, and the generator is not used', () => {
    expect(mergeMode.step(start, 'L(cb)').state.board.join('/')).toBe('4,0,0/0,0,0/0,2,0')
    const { state } = mergeMode.step(start, 'L(AC)')
    expect([state.board.join('/'), state.random]).toEqual(['4,0,4/0,0,0/0,0,0', start.random])
  })

  test.each(['L(aa)', 'L(ad)', 'U(cc)'] as const)('%s cannot be played, and does nothing', (action) => {
    expect(mergeMode.step(start, action).state).toBe(start)
  })

  test.each(['L()', 'L(a)', 'L(aB)', 'L(ai)', 'X(aa)'])('%s is no action', (token) => {
    expect(mergeMode.isAction(token)).toBe(false)
  })

  test('undo and redo keep the scripted tiles, and play goes on with random ones', () => {
    const history = new History('1024', start)
    expect(history.size.actions).toBe(0)
    history.play('L(cb)')
    const { state } = history.play('R(AA)')
    history.seek(0)
    history.seek(2)
    expect(history.state).toEqual(state)
    history.undoOrRedo(-1)
    history.play('D')
    expect([history.data.log, history.size]).toEqual(['L(cb) D ', measureLog('L(cb) D ')])
  })
})

describe('in the bucket', () => {
  const startAt = (rows: string[], queue: string) =>
    startBucketAt(
      BUCKET_VARIANTS.practice,
      { field: fieldFromRows(rows), queue: queue.split(''), held: null },
      seedRandom(1),
    )
  const play = (start, log: string) =>
    parseTokens(log).reduce((state, action) => bucketMode.step(state, action).state, start)

  test('garbage rises after the drop, and before the next piece enters', () => {
    const { state, events } = bucketMode.step(startAt([], 'OT'), 'x(.##################.)')
    expect(fieldToRows(state.field)).toEqual(['....OO....', '....OO....', '.#########', '#########.'])
    expect(events.map(({ type }) => type)).toEqual(['dropped', 'locked', 'rose', 'spawned'])
    expect(state.piece.shape).toBe('T')
  })

  test('a T that is put under an overhang has made a T-spin', () => {
    const slot = ['##........', '#...######', '##.#######']
    expect(play(startAt(slot, 'T'), 'p(cdc)x()')).toMatchObject({ lines: 2, score: 1200 })
  })

  test('a piece is not put where it does not fit', () => {
    const start = startAt(['#########.'], 'O')
    expect(bucketMode.step(start, 'p(acc)').state).toBe(start)
  })

  test('a stack that would end a game of ours does not end a scripted one', () => {
    const start = startAt(Array(20).fill('#########.'), 'OTIL')
    expect(play(start, 'x').piece).toBeNull()
    expect(play(start, 'x()')).toMatchObject({ piece: { shape: 'T', y: 21 } })
    const held = play(start, 'x()h()')
    expect([held.held, held.piece.shape, held.queue[0]]).toEqual(['T', 'I', 'L'])
  })

  test.each(['x(##########)', 'x(..........)', 'x(#.#)', 'p(eaa)', 'h(a)', 'l()'])('%s is no action', (token) => {
    expect(bucketMode.isAction(token)).toBe(false)
  })
})
