import { describe, expect, it } from 'vitest'
import { Expectimax } from '../../../../src/shared/ai/merge/search/expectimax'
import { BLOCKED, rowTableFor } from '../../../../src/shared/ai/merge/board/row-table'
import { heuristicSearch } from '../../../../src/shared/ai/merge/search/heuristic'
import { type Grid, type MergeView, toPosition } from '../../../../src/shared/ai/merge/board/grid'
import {
  type Board,
  type Direction,
  DIRECTIONS,
  largestTile,
  MERGE_VARIANTS,
  slide,
} from '../../../../src/shared/engine'
import fc from 'fast-check'

const rules = MERGE_VARIANTS['1024']
const toRanks = (board: Board): number[] => board.flat().map((value) => (value ? Math.log2(value) + 1 : 0))

/** A few neighbouring values, so that tiles do merge. */
function boards(size: number, lowestPower: number): fc.Arbitrary<Board> {
  const tile = fc.constantFrom(0, ...[0, 1, 2, 3].map((power) => 2 ** (lowestPower + power)))
  const length = { minLength: size, maxLength: size }
  return fc.array(fc.array(tile, length), length)
}

describe('the row tables', () => {
  it.each([3, 4, 5, 6, 7, 8])('slide as the engine does on a board %i wide, with tiles up to 2^30', (size) => {
    const anyBoard = fc.constantFrom(0, 12, 22, 27).chain((power) => boards(size, power))
    const agrees = fc.property(anyBoard, fc.nat(3), (board, direction) => {
      const { grid, topRank } = toPosition({ rules, board })
      const into = new Uint8Array(grid.length)
      const top = rowTableFor(size, topRank).slide(grid, direction, into)
      const expected = slide(board, DIRECTIONS[direction]!)
      expect([...into]).toEqual(toRanks(expected.board))
      expect(top !== BLOCKED).toBe(expected.moved)
    })
    fc.assert(agrees, { seed: size })
  })
})

describe('expectimax', () => {
  const [won, lost] = [1000, -1000]
  const evaluate = (ranks: Grid | number[]): number => [...ranks].reduce((sum, rank, i) => sum + rank * (i % 5), 0)

  /** The definition, on the real engine, with no table and no cache. */
  function plainValue(view: MergeView, direction: Direction, depth: number): number {
    const { board, moved } = slide(view.board, direction)
    const free = board.flatMap((row, r) => row.flatMap((value, c) => (value ? [] : [[r, c] as const])))
    if (!moved && !(view.rules.blockedMoveAddsTile && free.length > 0)) return -Infinity
    if (largestTile(board) >= view.rules.goal) return won
    if (depth === 1) return evaluate(toRanks(board))
    const bestWith = (r: number, c: number, tile: number): number => {
      const next = { ...view, board: board.with(r, board[r]!.with(c, tile)) }
      return Math.max(lost, ...DIRECTIONS.map((then) => plainValue(next, then, depth - 1)))
    }
    const larger = view.rules.largerPercent / 100
    const sum = free.reduce((all, [r, c]) => all + (1 - larger) * bestWith(r, c, 1) + larger * bestWith(r, c, 2), 0)
    return sum / free.length
  }

  it('finds the values of the plain definition', () => {
    const odds = fc.constantFrom(0, 10, 50, 100)
    const agrees = fc.property(boards(3, 0), odds, fc.boolean(), (board, largerPercent, blockedMoveAddsTile) => {
      const view = { board, rules: { ...rules, size: 3, goal: 32, largerPercent, blockedMoveAddsTile } }
      const options = new Expectimax(toPosition(view), { leaves: { evaluate }, won, lost }).rank(3)
      for (const direction of DIRECTIONS) {
        const value = options.find((option) => option.direction === direction)?.value ?? -Infinity
        expect(value).toBeCloseTo(plainValue(view, direction, 3), 6)
      }
    })
    fc.assert(agrees, { seed: 2, numRuns: 40 })
  })

  it('gives up soon after its node limit', () => {
    const [board] = fc.sample(boards(8, 0), { seed: 3, numRuns: 1 })
    const search = heuristicSearch(toPosition({ rules, board: board! }))
    expect(search.rankWithin(5, 2000)).toBeNull()
    expect(search.nodes).toBeLessThan(5000)
  })
})
