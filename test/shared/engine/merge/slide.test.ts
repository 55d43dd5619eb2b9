import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { type Board, DIRECTIONS, isStuck, largestTile, slide } from '../../../../src/shared/engine'
import { anyBoard, seeded } from '../../../support/play'

const anyDirection = fc.constantFrom(...DIRECTIONS)
const sumTiles = (board: Board) => board.flat().reduce((sum, value) => sum + value)
const mirrored = (board: Board) => board.map((row) => row.toReversed())
const transposed = (board: Board) => board.map((_, column) => board.map((row) => row[column]!))

describe('slide', () => {
  it.each([
    ['8 8 16 0', 'left', '16 16 0 0', 16],
    ['0 4 4 4', 'right', '0 0 4 8', 8],
    ['0 4 4 4', 'left', '8 4 0 0', 8],
    ['1 1 1 1', 'left', '2 2 0 0', 4],
    ['4 2 2 0', 'left', '4 4 0 0', 4],
    ['2 0 0 2', 'right', '0 0 0 4', 4],
    ['2 4 2 0', 'right', '0 2 4 2', 0],
    ['2 4 2 0', 'left', '2 4 2 0', 0],
    ['2 2 2 2 2', 'right', '0 0 2 4 4', 8],
  ] as const)('takes %s %s to %s', (before, direction, expected, gained) => {
    const row = before.split(' ').map(Number)
    const slid = slide([row, ...row.slice(1).map(() => row.map(() => 0))], direction)
    expect([slid.board[0]!.join(' '), slid.gained, slid.moved]).toEqual([expected, gained, before !== expected])
  })

  it('is the same in every direction', () => {
    fc.assert(
      fc.property(anyBoard, (board) => {
        expect(slide(board, 'right').board).toEqual(mirrored(slide(mirrored(board), 'left').board))
        expect(slide(board, 'up').board).toEqual(transposed(slide(transposed(board), 'left').board))
        expect(slide(board, 'down').board).toEqual(transposed(slide(transposed(board), 'right').board))
      }),
      seeded(100),
    )
  })

  it('keeps the tile sum, and leaves the board it was given alone', () => {
    fc.assert(
      fc.property(anyBoard, anyDirection, (board, direction) => {
        const copy = structuredClone(board)
        const slid = slide(board, direction)
        expect(sumTiles(slid.board)).toBe(sumTiles(copy))
        expect(slid.moved).toBe(slid.board.join() !== copy.join())
        expect(board).toEqual(copy)
      }),
      seeded(200),
    )
  })

  it('reports tileMoves and merges from which the new board can be drawn', () => {
    fc.assert(
      fc.property(anyBoard, anyDirection, (before, direction) => {
        const { board, tileMoves, merges } = slide(before, direction)
        const drawn = before.map((row) => row.map(() => 0))
        const met = []
        for (const { from, to } of tileMoves) {
          const value = before[from[0]]![from[1]]!
          if (drawn[to[0]]![to[1]]) met.push({ at: to, value: value * 2 })
          drawn[to[0]]![to[1]]! += value
        }
        expect([drawn, met]).toEqual([board, merges])
      }),
      seeded(100),
    )
  })
})

it.each([
  ['1 2 1/2 1 2/1 2 1', true],
  ['1 2 4/4 1 2/2 4 1', true],
  ['1 2 1/2 0 2/1 2 1', false],
  ['1 2 1/2 1 2/1 4 4', false],
  ['1 2 1/2 1 4/1 2 4', false],
])('says whether %s is stuck', (rows, stuck) => {
  expect(isStuck(rows.split('/').map((row) => row.split(' ').map(Number)))).toBe(stuck)
})

it('finds the largest tile', () => {
  expect(
    largestTile([
      [0, 8, 0],
      [2, 0, 64],
      [0, 16, 0],
    ]),
  ).toBe(64)
})
