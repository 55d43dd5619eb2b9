import { describe, expect, it } from 'vitest'
import { listSpecialClears } from '../../../../bench/coach/bucket-drills'
import { INPUT, pieceCells, WIDTH } from '../../../../src/shared/engine'
import type { OpenerId } from '../../../../src/shared/games/bucket/openers'
import { dealOpener } from '../../../../src/shared/learn/drills/deal'
import type { Drill } from '../../../../src/shared/learn/drills/drill'
import { createExercise } from '../../../../src/shared/learn/drills/exercise'
import { loadOpener } from '../../../../src/shared/learn/drills/load'
import { dealPerfectClear } from '../../../../src/shared/learn/drills/perfect-clears'
import { findSolution } from '../../../../src/shared/learn/exercise'
import { dealtPieces, findDeal, fumenWith } from './support'

const deal = (id: OpenerId, isMirrored: boolean, seed: number) => dealOpener(loadOpener({ id, isMirrored }), seed)
const solve = (drill: Drill) => findSolution(createExercise(drill))!

describe('an opener', () => {
  it.each([
    ['tki', /^spin 2$/],
    ['mko', /^spin 2$/],
    ['dt-cannon', /^spin 2, spin 3$/],
    ['perfect-clear', /emptied$/],
  ] as const)('%s earns on the engine what it is known for, and so does its mirror', (id, feats) => {
    for (const isMirrored of [false, true]) expect(listSpecialClears(deal(id, isMirrored, 4))).toMatch(feats)
  })

  it('is mirrored from wall to wall', () => {
    const slotColumns = (isMirrored: boolean) =>
      pieceCells(solve(deal('tki', isMirrored, 1)).find(({ move }) => move.spin === 'full')!.move.piece).map(([x]) => x)
    expect(slotColumns(true)).toEqual(
      slotColumns(false)
        .map((x) => WIDTH - 1 - x)
        .toReversed(),
    )
  })

  it('is dealt in true bags, which the seed decides', () => {
    const deals = [1, 1, 2].map((seed) => dealtPieces(deal('mko', false, seed)))
    expect(deals[1]).toBe(deals[0])
    expect(deals[2]).not.toBe(deals[0])
    for (const bag of deals.flatMap((pieces) => pieces.match(/.{1,7}/g)!)) expect(new Set(bag).size).toBe(7)
  })

  it('uses hold where that saves a tuck', () => {
    // The S can be dropped first, and the I then slid in under it.
    const drill = findDeal(fumenWith('.SS....... SS........ ##IIII....'), /SI/)
    expect(solve(drill).map(({ move }) => move.piece.shape)).toEqual(['I', 'S'])
    expect(solve(drill).flatMap(({ actions }) => actions)).not.toContain(INPUT.down)
  })

  it('comes round to each of its branches', () => {
    const opener = loadOpener({ fumen: fumenWith('IIII......', '...IIII...', '......IIII') })
    const columns = Array.from({ length: 20 }, (_, seed) => solve(dealOpener(opener, seed))[0]!.move.piece.x)
    expect(new Set(columns)).toEqual(new Set([0, 3, 6]))
  })
})

describe('a perfect clear', () => {
  it.each([3, 4, 5])('is made on the engine with %i of the pieces shown', (toPlace) => {
    const drills = [1, 4].map((seed) => dealPerfectClear(toPlace, seed))
    expect(drills[0]!.start.field).not.toEqual(drills[1]!.start.field)
    for (const drill of drills) {
      expect(solve(drill)).toHaveLength(toPlace)
      expect(listSpecialClears(drill)).toMatch(/emptied$/)
      expect(createExercise(drill).getOutlines(drill.start)).toEqual([])
    }
  })
})
