import { describe, expect, it } from 'vitest'
import { earningsOf } from '../../../../bench/coach/bucket-drills'
import { pieceCells, WIDTH } from '../../../../src/shared/engine'
import type { Drill } from '../../../../src/shared/learn/drills/drill'
import { openerDrill } from '../../../../src/shared/learn/drills/openers'
import { perfectClearDrill } from '../../../../src/shared/learn/drills/perfect-clears'

const dealOf = ({ position }: Drill): string => position.piece!.shape + position.queue.join('')

describe('an opener', () => {
  it.each([
    ['tki', /^spin 2$/],
    ['mko', /^spin 2$/],
    ['dt-cannon', /^spin 2, spin 3$/],
    ['perfect-clear', /emptied$/],
  ] as const)('%s earns on the engine what it is known for, and so does its mirror', (id, earnings) => {
    for (const isMirrored of [false, true]) expect(earningsOf(openerDrill(id, isMirrored, 4))).toMatch(earnings)
  })

  it('is solved where a shape must be kicked in under another', () => {
    expect(earningsOf(openerDrill('dt-cannon', true, 5091))).toBe('spin 2, spin 3')
  })

  it('is mirrored from wall to wall', () => {
    const slotOf = (isMirrored: boolean) =>
      pieceCells(openerDrill('tki', isMirrored, 1).solution.find(({ spin }) => spin === 'full')!.piece).map(([x]) => x)
    expect(slotOf(true)).toEqual(
      slotOf(false)
        .map((x) => WIDTH - 1 - x)
        .toReversed(),
    )
  })

  it('is dealt in true bags, which the seed decides', () => {
    const deals = [1, 1, 2].map((seed) => dealOf(openerDrill('tki', false, seed)))
    expect(deals[1]).toBe(deals[0])
    expect(deals[2]).not.toBe(deals[0])
    for (const bag of deals.flatMap((deal) => deal.match(/.{7}/g)!)) expect(new Set(bag).size).toBe(7)
  })
})

describe('a perfect clear', () => {
  it.each([3, 4, 5])('is made on the engine with %i of the shapes shown', (toPlace) => {
    const drills = [1, 4, 6].map((seed) => perfectClearDrill(toPlace, seed))
    expect(new Set(drills.map(({ position }) => position.field.join())).size).toBe(3)
    for (const drill of drills) {
      expect(drill.solution).toHaveLength(toPlace)
      expect(earningsOf(drill)).toMatch(/emptied$/)
    }
  })
})
