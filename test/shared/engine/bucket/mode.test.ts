import { describe, expect, it } from 'vitest'
import { bucketMode, type BucketState, pieceCells } from '../../../../src/shared/engine'
import {
  after,
  anyBucketActions,
  anyBucketRules,
  anySeed,
  filterEvents,
  bucketWith,
  play,
  playAll,
  seeded,
  tidyMove,
} from '../../../support/play'
import fc from 'fast-check'

/** A few sound placements come first, so that random keys meet a stack with rows about to clear. */
const anyGame = fc.tuple(anyBucketRules, anySeed, fc.nat(6)).map(([rules, seed, placed]) => {
  let state = bucketMode.start(rules, seed)
  for (let count = 0; count < placed; count++) state = after(state, tidyMove(state))
  return state
})

const blocksIn = ({ field }: BucketState) => field.join('').replaceAll('.', '').length
const blocksAccountedFor = (state: BucketState) =>
  blocksIn(state) + 10 * state.lines - 4 * state.pieces + 9 * state.garbage.length

function frozen<T>(value: T): T {
  if (typeof value === 'object' && value !== null) Object.values(value).forEach(frozen)
  return Object.freeze(value)
}

describe('in any game', () => {
  it('no piece overlaps or leaves the bucket, and no block appears or vanishes', () => {
    fc.assert(
      fc.property(anyGame, anyBucketActions, (start, actions) => {
        let state = start
        // Dig's garbage is in the state from the start, and Survival's is not.
        let risen = 0
        for (const action of actions) {
          const step = bucketMode.step(state, action)
          state = step.state
          if (state.survival) for (const { rows } of filterEvents(step.events, 'rose')) risen += rows
          const { field, piece } = state
          const misplaced = (piece ? pieceCells(piece) : []).filter(
            ([x, y]) => x < 0 || x > 9 || y < 0 || y > 39 || (field[y]?.[x] ?? '.') !== '.',
          )
          expect(misplaced).toEqual([])
        }
        expect(state.field.filter((row) => row.length !== 10 || !row.includes('.'))).toEqual([])
        expect(blocksAccountedFor(state)).toBe(blocksAccountedFor(start) + 9 * risen)
        expect(Number.isInteger(state.score)).toBe(true)
      }),
      seeded(150),
    )
  })

  it('waiting n ticks is n single ticks, in state and in events', () => {
    fc.assert(
      fc.property(anyGame, anyBucketActions, fc.integer({ min: 1, max: 1500 }), (start, actions, ticks) => {
        const state = playAll('bucket', start, actions.slice(0, 40))
        expect(play(state, String(ticks))).toEqual(play(state, '1 '.repeat(ticks)))
      }),
      seeded(120),
    )
  })

  it('a state is plain data that no step changes', () => {
    fc.assert(
      fc.property(anyGame, anyBucketActions, (start, actions) => {
        const copy = JSON.parse(JSON.stringify(start))
        const end = actions.reduce((state, action) => bucketMode.step(frozen(state), action).state, copy)
        expect(end).toEqual(playAll('bucket', start, actions))
      }),
      seeded(30),
    )
  })
})

it('gives the very same state back when an action does nothing', () => {
  const cornered = bucketWith({ piece: { shape: 'O', facing: 0, x: 0, y: 0 } })
  expect(after(cornered, 'LD0')).toBe(cornered)
})

it('ends a game that is left alone, whatever the length of the wait', () => {
  expect(bucketMode.standing(after(bucketWith({}), '1000000000000')).ending).toBe('lost')
})
