import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { InputError } from '../../../src/shared/base/input-error'
import { checkBoard } from '../../../src/shared/games/merge/check-board'
import { anyBoard, seeded } from '../../support/play'

const square = (size: number) => Array.from({ length: size }, () => Array.from({ length: size }, () => 2))
const withCell = (value: unknown) => [
  [2, 0, 0],
  [0, value, 0],
  [0, 0, 0],
]

describe('checkBoard', () => {
  it('gives a copy of any sound board', () => {
    fc.assert(
      fc.property(anyBoard, (board) => {
        expect(checkBoard(board)).toEqual(board)
        expect(checkBoard(board)[0]).not.toBe(board[0])
      }),
      seeded(50),
    )
  })

  it.each([
    [null, 'The board is not a list of rows.'],
    [{ length: 4 }, 'The board is not a list of rows.'],
    [[[2]], 'The board has 1 row, but a board has 3 to 8.'],
    [square(2), 'The board has 2 rows, but a board has 3 to 8.'],
    [square(9), 'The board has 9 rows, but a board has 3 to 8.'],
    [square(4).slice(1), 'Row 1 has 4 tiles and the board has 3 rows, but it must be square.'],
    [square(4).with(2, [2, 2, 2, 2, 2]), 'Row 3 has 5 tiles, expected 4.'],
    [square(4).with(0, [2]), 'Row 1 has 1 tile, expected 4.'],
    [square(4).slice(1).with(2, [2, 2, 2]), 'Row 3 has 3 tiles, expected 4.'],
    [[[2, 0, 0], '2 0 0', [0, 0, 0]], 'Row 2 is not a list of tiles.'],
    [square(3).map((row) => row.fill(0)), 'The board is empty. It needs at least one tile.'],
    [withCell(2 ** 31), 'Row 2 has 2147483648, but the largest tile is 1073741824.'],
    [withCell('2'), 'Row 2 has “2” where a number should be.'],
    [withCell('x'.repeat(500)), `Row 2 has “${'x'.repeat(20)}…” where`],
    [withCell(null), 'Row 2 has something where a number should be.'],
  ])('refuses case %#, naming the cause', (rows, message) => {
    expect(() => checkBoard(rows)).toThrow(InputError)
    expect(() => checkBoard(rows)).toThrow(message)
  })

  it.each([3, 6, -2, 0.5, 2.5, NaN, 2 ** 30 - 1])('refuses the tile %d', (value) => {
    expect(() => checkBoard(withCell(value))).toThrow(`Row 2 has ${value}, which is not a tile.`)
  })

  it('reads minus zero as an empty cell', () => {
    expect(checkBoard(withCell(-0))).toEqual(withCell(0))
  })

  it('refuses other values without crashing', () => {
    const grids = fc.array(fc.array(fc.jsonValue({ maxDepth: 1 }), { maxLength: 4 }), { maxLength: 4 })
    fc.assert(
      fc.property(fc.oneof(fc.jsonValue(), grids), (value) => {
        expect(() => checkBoard(value)).toThrow(InputError)
      }),
      seeded(300),
    )
  })
})
