import { describe, expect, it } from 'vitest'
import {
  comparePace,
  findHesitations,
  groupFaults,
  listSprintPieces,
  rollingPace,
} from '../../../../src/shared/ai/bucket/report/sprint'
import { BUCKET_VARIANTS, pieceCells } from '../../../../src/shared/engine'
import { historyOf, position } from './support'

const sprint = (queue: string, log: string) =>
  listSprintPieces(historyOf(position(BUCKET_VARIANTS.sprint, [], queue), log))
const steady = (count: number, ticks: number) => Array<number>(count).fill(ticks)

describe('pace', () => {
  it('is taken over the nine pieces around each', () => {
    const pace = rollingPace([...steady(10, 30), 300, ...steady(10, 30)])
    expect([pace[0], pace[5], pace[6], pace[14], pace[15]]).toEqual([2, 2, 1, 1, 2])
  })

  it('ends at the difference of two times, though the runs used other numbers of pieces', () => {
    const { behind, pace } = comparePace(steady(104, 30), steady(100, 24), true)
    expect([behind[51], behind.at(-1), pace.length, pace[0]]).toEqual([6, 12, 104, 2.5])
  })

  it('is compared piece by piece in an unfinished run', () => {
    expect(comparePace(steady(10, 18), steady(100, 24), false).behind.at(-1)).toBe(-1)
  })
})

describe('hesitations', () => {
  it('are the pieces that took twice the usual time, the longest first', () => {
    const { usualTicks, hesitations } = findHesitations(sprint('OOOOOOO', '30x 70x 30x 59x 30x 40l50x 30x'))
    expect(usualTicks).toBe(30)
    expect(hesitations.map(({ turn, ticks }) => [turn, ticks])).toEqual([
      [5, 90],
      [1, 70],
    ])
  })

  it('are not found in a blink, however fast the player', () => {
    expect(findHesitations(sprint('OOOOO', '10x 10x 25x 10x 10x')).hesitations).toEqual([])
  })
})

it('groups finesse faults by piece and column, at any height and in either of two equal rotations', () => {
  const groups = groupFaults(sprint('OSOSOO', 'llllx crRRRRlrx llllx arrrrrx lLLLx lrx'))
  const columns = (at: number) => [...new Set(pieceCells(groups[at].piece).map(([x]) => x + 1))].sort((a, b) => a - b)
  expect(
    groups.map(({ piece, turns, fewest, extraPresses }, at) => [
      piece.shape,
      columns(at),
      turns,
      fewest.length,
      extraPresses,
    ]),
  ).toEqual([
    ['O', [1, 2], [0, 2], 1, 6],
    ['S', [9, 10], [1, 3], 2, 6],
    ['O', [5, 6], [5], 0, 2],
  ])
  expect(groups[0].fewest).toEqual(['holdLeft'])
})
