import { describe, expect, it } from 'vitest'
import { bucketView } from '../../../../src/shared/ai/bucket'
import { findRoutes, routeActions } from '../../../../src/shared/ai/bucket/routes'
import {
  bucketMode,
  type BucketState,
  INPUT,
  PIECE_TYPES,
  pieceCells,
  placementKey,
} from '../../../../src/shared/engine'
import { playAll, variantRules } from '../../../support/play'
import { lockedBy, messyGame, position } from './support'

const SEEDS = [1, 2, 3, 4, 5, 6]

/** Every input from every place, with no time passing. */
function placementsByBruteForce(start: BucketState): Set<string> {
  const keys = new Set<string>()
  const seen = new Set<string>()
  const states = [start]
  for (const state of states) {
    keys.add(placementKey(lockedBy(state, [INPUT.drop])!))
    for (const input of [INPUT.left, INPUT.right, INPUT.down, INPUT.cw, INPUT.ccw]) {
      const next = bucketMode.step(state, input).state
      if (next.pieces !== start.pieces) continue
      const { x, y, facing, spin } = next.piece!
      const place = `${x} ${y} ${facing} ${spin}`
      if (!seen.has(place)) states.push(next)
      seen.add(place)
    }
  }
  return keys
}

describe('routes', () => {
  it.each([
    ['Marathon', variantRules('marathon')],
    ['Marathon at level 12', variantRules('marathon', { startLevel: 12 })],
    ['Marathon at level 20', variantRules('marathon', { startLevel: 20 })],
    ['Classic at its fastest', variantRules('classic', { startLevel: 20 })],
    ['Dig', variantRules('dig')],
    ['Practice', variantRules('practice')],
  ])('lock where they say in %s, also from part way through a turn', (_, rules) => {
    for (const seed of SEEDS) {
      const fresh = messyGame(rules, seed)
      const later = playAll('bucket', fresh, [INPUT.cw, 29])
      for (const state of [fresh, later].filter(({ piece }) => piece)) {
        const routes = findRoutes(bucketView(state))
        expect(routes).not.toHaveLength(0)
        for (const route of routes)
          expect(lockedBy(state, routeActions(bucketView(state), route))).toEqual(route.placement)
      }
    }
  })

  it.each([true, false])('are all that brute force finds without gravity (kicks: %s)', (kicks) => {
    for (let seed = 1; seed <= 20; seed++) {
      const state = messyGame(variantRules('practice', { kicks }), seed)
      const keys = findRoutes(bucketView(state), { hold: false }).map(({ placement }) => placementKey(placement))
      expect(new Set(keys)).toEqual(placementsByBruteForce(state))
    }
  })

  it.each(['marathon', 'classic'] as const)('make no finesse fault in an empty %s bucket', (variant) => {
    for (const shape of PIECE_TYPES) {
      const start = position(variantRules(variant), [], shape)
      for (const route of findRoutes(bucketView(start))) {
        const end = playAll('bucket', start, routeActions(bucketView(start), route))
        expect(end.faults).toBe(0)
      }
    }
  })

  it('cross a tower at level 1 but not at level 20', () => {
    const tower = Array.from({ length: 10 }, () => '..#.......')
    const crosses = (startLevel: number): boolean =>
      findRoutes(bucketView(position(variantRules('marathon', { startLevel }), tower, 'OO'))).some(({ placement }) =>
        pieceCells(placement.piece).some(([x]) => x < 2),
      )
    expect([crosses(1), crosses(20)]).toEqual([true, false])
  })

  it('use hold only where it is allowed and its piece is known', () => {
    const holds = (state: BucketState, previews?: number): boolean =>
      findRoutes(bucketView(state, previews)).some(({ placement }) => placement.hold)
    const start = bucketMode.start(variantRules('marathon'), 1)
    expect(holds(start)).toBe(true)
    expect(holds(start, 0)).toBe(false)
    expect(holds(bucketMode.step(start, INPUT.hold).state)).toBe(false)
    expect(holds(bucketMode.start(variantRules('classic'), 1))).toBe(false)
  })
})
