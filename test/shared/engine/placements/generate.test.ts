import { describe, expect, it } from 'vitest'
import {
  type BucketInput,
  bucketMode,
  type BucketState,
  createRng,
  fewestPresses,
  fieldFromRows,
  INPUT,
  lockedPlacement,
  PIECE_TYPES,
  pieceCells,
  placementKey,
  seedRandom,
} from '../../../../src/shared/engine'
import { findPlacements, HELD_KEYS, isHeldKey, type Key } from '../../../../src/shared/engine/placements'
import { bucketWith, variantRules } from '../../../support/play'

/** A piece over six rows of scattered cells, which are full of overhangs and slots. */
function scattered(seed: number, kicks = true): BucketState {
  const rng = createRng(seedRandom(seed))
  const row = () => Array.from({ length: 10 }, (_, x) => (x !== seed % 10 && rng.below(100) < 38 ? '#' : '.')).join('')
  const queue = seed % 2 ? 'T' : PIECE_TYPES[(seed / 2) % 7]!
  return bucketWith({ rules: variantRules('practice', { kicks }), rows: Array.from({ length: 6 }, row), queue })
}

const step = (state: BucketState, input: BucketInput) => bucketMode.step(state, input).state
const dropKey = (state: BucketState) => placementKey(lockedPlacement(bucketMode.step(state, INPUT.drop).events)!)

function press(state: BucketState, key: Key): BucketState {
  if (!isHeldKey(key)) return step(state, INPUT[key])
  for (let steps = 0; steps < 22; steps++) {
    const next = step(state, HELD_KEYS[key].repeat)
    if (next === state) break
    state = next
  }
  return state
}

/** Every key from every position, on the engine itself. */
function bruteForce(start: BucketState, keys: Key[]): Set<string> {
  const seen = new Map([['', start]])
  for (const state of seen.values()) {
    for (const key of keys) {
      const next = press(state, key)
      const { x, y, facing, spin } = next.piece!
      if (!seen.has(`${x} ${y} ${facing} ${spin}`)) seen.set(`${x} ${y} ${facing} ${spin}`, next)
    }
  }
  return new Set([...seen.values()].map(dropKey))
}

const STEERING: Key[] = ['left', 'right', 'cw', 'ccw']

describe('the generator of placements', () => {
  it.each([
    [{ softDrop: 'toFloor' }, [...STEERING, 'softDrop']],
    [{ softDrop: 'toFloor', halfTurns: true }, [...STEERING, 'softDrop', 'half']],
    [{ softDrop: 'anyRow', halfTurns: true }, [...STEERING, 'down', 'half']],
    [{ softDrop: 'anyRow', kicks: false }, [...STEERING, 'down']],
  ])('finds what brute force finds, by keys that work, with %j', (options, keys) => {
    for (let seed = 1; seed <= 14; seed++) {
      const state = scattered(seed, options.kicks)
      const routes = findPlacements(state.field, state.piece!.shape, options)
      const found = routes.map(({ placement }) => placementKey(placement))
      expect(found.toSorted()).toEqual([...bruteForce(state, keys)].toSorted())
      expect(routes.map((route) => dropKey(route.keys.slice(0, -1).reduce(press, state)))).toEqual(found)
    }
  })

  it('uses a half turn or a stop in mid-air only where nothing else gets there', () => {
    let extra = 0
    for (let seed = 1; seed <= 40; seed++) {
      const { field, piece } = scattered(seed)
      const plain = findPlacements(field, piece!.shape)
      const all = findPlacements(field, piece!.shape, { halfTurns: true, softDrop: 'anyRow' })
      expect(all.slice(0, plain.length)).toEqual(plain)
      extra += all.length - plain.length
    }
    expect(extra).toBeGreaterThan(0)
  })

  it('gives a plain drop the fewest presses and no soft drop', () => {
    for (const shape of PIECE_TYPES)
      for (const { placement, keys } of findPlacements([], shape))
        if (placement.spin === 'none') expect(keys).toHaveLength(fewestPresses(placement.piece).length + 1)
  })

  it('finds a T-spin triple with one soft drop, in the look-ahead’s quick mode too', () => {
    const field = fieldFromRows(['##........', '#.........', '#.########', '#..#######', '#.########'])
    const triple = (softDrop) =>
      findPlacements(field, 'T', { softDrop }).find(({ placement }) => pieceCells(placement.piece)[0]![1] === 0)
    expect(triple('never')).toBeUndefined()
    expect(triple('once')!.placement.spin).toBe('full')
    expect(triple('toFloor')!.keys).toEqual(['softDrop', 'holdLeft', 'cw', 'drop'])
  })

  it('finds nothing for a piece that cannot enter', () => {
    expect(findPlacements(Array(22).fill('.########.'), 'T')).toEqual([])
  })
})
