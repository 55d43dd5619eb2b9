// The one test that a board from outside must pass, whether it was pasted as text or read from a file.

import { InputError } from '../../base/input-error'
import { MAX_SIZE, MIN_SIZE } from '../../engine'

export const MAX_TILE = 2 ** 30
const QUOTED_LENGTH = 20

export function isTile(value: number): boolean {
  return Number.isInteger(value) && value >= 1 && value <= MAX_TILE && (value & (value - 1)) === 0
}

function checkCell(value: unknown, row: number): number {
  if (value === 0) return 0
  if (typeof value === 'string') {
    const text = value.length > QUOTED_LENGTH ? `${value.slice(0, QUOTED_LENGTH)}…` : value
    throw new InputError('text-for-tile', { row, text })
  }
  if (typeof value !== 'number') throw new InputError('other-for-tile', { row })
  if (isTile(value)) return value
  if (value > MAX_TILE) throw new InputError('tile-too-large', { row, value, largest: MAX_TILE })
  throw new InputError('not-a-tile', { row, value })
}

function checkRow(row: unknown, index: number): readonly unknown[] {
  if (!Array.isArray(row)) throw new InputError('row-not-a-list', { row: index + 1 })
  return row
}

/** Returns a copy of the board, or throws an `InputError`. An empty board is refused, as it has no move. */
export function checkBoard(rows: unknown): number[][] {
  if (!Array.isArray(rows)) throw new InputError('board-not-a-list')
  const size = rows.length
  if (size < MIN_SIZE || size > MAX_SIZE) {
    throw new InputError('board-size', { size, min: MIN_SIZE, max: MAX_SIZE })
  }
  const lists = Array.from(rows, checkRow)
  const width = lists[0]!.length
  if (width !== size && lists.every((row) => row.length === width)) {
    throw new InputError('board-not-square', { width, size })
  }
  // When most rows agree on a width, the odd one out is the one to name, even if a row is missing as well.
  const agreed = lists.find((row) => lists.filter((other) => other.length === row.length).length > size / 2)
  const expected = agreed?.length ?? size
  const odd = lists.findIndex((row) => row.length !== expected)
  if (odd >= 0) throw new InputError('board-row-length', { row: odd + 1, count: lists[odd]!.length, expected })

  const board = lists.map((row, index) => Array.from(row, (value) => checkCell(value, index + 1)))
  if (board.flat().every((value) => value === 0)) throw new InputError('board-empty')
  return board
}
