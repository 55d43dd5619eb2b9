// The field as searches keep it: one integer a column, with bit y set where row y is filled.
// Heights, holes and full rows then each take a few instructions.

import { EMPTY, type Field, GARBAGE } from '../bucket/field'
import { type Facing, type Piece, PIECE_TYPES, pieceOffsets, type PieceType, WIDTH } from '../bucket/pieces'

/** The columns from the left. One more integer follows them, with a bit for each row that holds garbage. */
export type Bitboard = number[]
export const GARBAGE_ROWS = WIDTH

// Higher rows are dropped, so that every column is a small integer. A piece that high has lost the game anyway.
const ROWS_KEPT = 30
const KEPT = 2 ** ROWS_KEPT - 1

/** A piece in one facing, cut into columns. Offsets are from the bottom left corner of its box. */
export interface PieceMask {
  readonly shape: PieceType
  readonly facing: Facing
  readonly left: number
  readonly low: number
  readonly high: number
  readonly columns: readonly number[]
  /** The first facing with the same outline. An S looks the same after a half turn. */
  readonly outline: Facing
}

const OUTLINES: Record<PieceType, number> = { O: 1, I: 2, S: 2, Z: 2, T: 4, J: 4, L: 4 }

function makeMask(shape: PieceType, facing: Facing): PieceMask {
  const cells = pieceOffsets(shape, facing)
  const xs = [...new Set(cells.map(([x]) => x))]
  const ys = cells.map(([, y]) => y)
  const columns = xs.map((column) => cells.reduce((bits, [x, y]) => (x === column ? bits | (1 << y) : bits), 0))
  const outline = (facing % OUTLINES[shape]) as Facing
  return { shape, facing, left: xs[0]!, low: Math.min(...ys), high: Math.max(...ys), columns, outline }
}

export const PIECE_MASKS = Object.fromEntries(
  PIECE_TYPES.map((shape) => [shape, ([0, 1, 2, 3] as const).map((facing) => makeMask(shape, facing))]),
) as Record<PieceType, PieceMask[]>

export function pieceMask({ shape, facing }: Piece): PieceMask {
  return PIECE_MASKS[shape][facing]!
}

const BLANK = Array.from({ length: WIDTH + 1 }, () => 0)

export function emptyBitboard(): Bitboard {
  return BLANK.slice()
}

export function toBitboard(field: Field): Bitboard {
  const board = emptyBitboard()
  for (let y = 0; y < Math.min(field.length, ROWS_KEPT); y++) {
    const row = field[y]!
    for (let x = 0; x < WIDTH; x++) if (row[x] !== EMPTY) board[x]! |= 1 << y
    if (row.includes(GARBAGE)) board[GARBAGE_ROWS]! |= 1 << y
  }
  return board
}

export function columnHeight(column: number): number {
  return 32 - Math.clz32(column)
}

export function stackHeight(board: Bitboard): number {
  let rows = 0
  for (let x = 0; x < WIDTH; x++) rows |= board[x]!
  return columnHeight(rows)
}

/** A column's empty cells that have a filled one above them. */
export function columnHoles(column: number): number {
  return ~column & ((1 << columnHeight(column)) - 1)
}

export function countBits(bits: number): number {
  const pairs = bits - ((bits >> 1) & 0x55555555)
  const nibbles = (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333)
  return Math.imul((nibbles + (nibbles >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24
}

/** A box may hang below the floor, so `rows` may be negative. */
function raised(bits: number, rows: number): number {
  return rows < 0 ? bits >> -rows : rows < ROWS_KEPT ? (bits << rows) & KEPT : 0
}

export function overlaps(board: Bitboard, { left, columns }: PieceMask, x: number, y: number): boolean {
  for (let i = 0; i < columns.length; i++) if (board[x + left + i]! & raised(columns[i]!, y)) return true
  return false
}

/** Locks a piece on `before` and writes the result into `after`. Returns the cleared rows, as bits. */
export function lockInto(after: Bitboard, before: Bitboard, mask: PieceMask, x: number, y: number): number {
  const { left, columns } = mask
  for (let i = 0; i <= GARBAGE_ROWS; i++) after[i] = before[i]!
  for (let i = 0; i < columns.length; i++) after[x + left + i]! |= raised(columns[i]!, y)
  let full = KEPT
  for (let i = 0; i < WIDTH; i++) full &= after[i]!
  for (let rows = full; rows !== 0;) {
    const below = (1 << (columnHeight(rows) - 1)) - 1
    for (let i = 0; i <= GARBAGE_ROWS; i++) after[i] = (after[i]! & below) | ((after[i]! >> 1) & ~below)
    rows &= below
  }
  return full
}
