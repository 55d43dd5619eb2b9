// The field is what has landed in the bucket: one string a row from the floor upward, as far as the stack goes.
// A cell is '.', the letter of the piece that left it, or '#' for garbage.

import { pieceCells, HEIGHT, pieceOffsets, type Piece, shifted, WIDTH } from './pieces'

export type Field = readonly string[]

export const EMPTY = '.'
export const GARBAGE = '#'
export const EMPTY_ROW = EMPTY.repeat(WIDTH)

function trimmed(rows: readonly string[]): Field {
  return rows.slice(0, rows.findLastIndex((row) => row !== EMPTY_ROW) + 1)
}

/** From the bottom rows as a person writes them, top first. */
export function fieldFromRows(rows: readonly string[]): Field {
  return trimmed(rows.toReversed())
}

export function fieldToRows(field: Field): string[] {
  return field.toReversed()
}

/** Walls, floor and ceiling count as filled. */
export function isFilled(field: Field, x: number, y: number): boolean {
  if (x < 0 || x >= WIDTH || y < 0 || y >= HEIGHT) return true
  return y < field.length && field[y]![x] !== EMPTY
}

export function fits(field: Field, piece: Piece): boolean {
  for (const [x, y] of pieceOffsets(piece.shape, piece.facing))
    if (isFilled(field, piece.x + x, piece.y + y)) return false
  return true
}

export function isResting(field: Field, piece: Piece): boolean {
  return !fits(field, shifted(piece, 0, -1))
}

/** Where a hard drop would leave the piece. */
export function dropPosition(field: Field, piece: Piece): Piece {
  let landed = piece
  while (!isResting(field, landed)) landed = shifted(landed, 0, -1)
  return landed
}

export function withCell(row: string, x: number, cell: string): string {
  return row.slice(0, x) + cell + row.slice(x + 1)
}

export function withPiece(field: Field, piece: Piece): Field {
  const rows = [...field]
  for (const [x, y] of pieceCells(piece)) {
    while (rows.length <= y) rows.push(EMPTY_ROW)
    rows[y] = withCell(rows[y]!, x, piece.shape)
  }
  return rows
}

/** The field without its full rows, and the heights at which they stood. */
export function clearFullRows(field: Field): { field: Field; cleared: number[] } {
  const cleared = field.flatMap((row, y) => (row.includes(EMPTY) ? [] : [y]))
  return { field: cleared.length ? trimmed(field.filter((row) => row.includes(EMPTY))) : field, cleared }
}

export function columnHeights(field: Field): number[] {
  return Array.from({ length: WIDTH }, (_, x) => field.findLastIndex((row) => row[x] !== EMPTY) + 1)
}
