// The field as the look-ahead keeps it: one integer a column, with bit y set where row y is filled.
// Heights, holes and full rows then each take a few instructions.

import { EMPTY, type Field, GARBAGE } from '../bucket/field'
import { type Facing, type Piece, PIECE_TYPES, pieceOffsets, type PieceType, WIDTH } from '../bucket/pieces'

/** The columns from the left, and after them the rows that hold garbage. */
export type Bitboard = number[]
export const GARBAGE_ROWS = WIDTH

// Rows above these are dropped, to keep every column a small integer. No shape that high leaves the game alive.
const ROWS_KEPT = 30
const KEPT = 2 ** ROWS_KEPT - 1

/** A shape in one facing, cut into columns. Offsets are from its box's bottom left corner. */
export interface PieceMask {
  readonly shape: PieceType
  readonly facing: Facing
  readonly left: number
  readonly low: number
  readonly high: number
  readonly columns: readonly number[]
  /** The lowest cell of each column. */
  readonly bottoms: readonly number[]
  /** The first facing with the same outline: an S looks the same turned twice. */
  readonly outline: Facing
}

const OUTLINES: Record<PieceType, number> = { O: 1, I: 2, S: 2, Z: 2, T: 4, J: 4, L: 4 }

function formOf(shape: PieceType, facing: Facing): PieceMask {
  const cells = pieceOffsets(shape, facing)
  const xs = [...new Set(cells.map(([x]) => x))]
  const rows = xs.map((column) => cells.filter(([x]) => x === column).map(([, y]) => y))
  const columns = rows.map((ys) => ys.reduce((bits, y) => bits | (1 << y), 0))
  const bottoms = rows.map((ys) => ys[0]!)
  const [low, high] = [Math.min(...bottoms), Math.max(...rows.flat())]
  return { shape, facing, left: xs[0]!, low, high, columns, bottoms, outline: (facing % OUTLINES[shape]) as Facing }
}

export const PIECE_MASKS = Object.fromEntries(
  PIECE_TYPES.map((shape) => [shape, ([0, 1, 2, 3] as const).map((facing) => formOf(shape, facing))]),
) as Record<PieceType, PieceMask[]>

export function pieceMask({ shape, facing }: Piece): PieceMask {
  return PIECE_MASKS[shape][facing]!
}

export function toBitboard(field: Field): Bitboard {
  const stack = emptyBitboard()
  for (let y = 0; y < Math.min(field.length, ROWS_KEPT); y++) {
    const row = field[y]!
    for (let x = 0; x < WIDTH; x++) if (row[x] !== EMPTY) stack[x]! |= 1 << y
    if (row.includes(GARBAGE)) stack[GARBAGE_ROWS]! |= 1 << y
  }
  return stack
}

const BLANK = Array.from({ length: WIDTH + 1 }, () => 0)

export function emptyBitboard(): Bitboard {
  return BLANK.slice()
}

export function columnHeight(column: number): number {
  return 32 - Math.clz32(column)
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

export function overlaps(stack: Bitboard, { left, columns }: PieceMask, x: number, y: number): boolean {
  for (let i = 0; i < columns.length; i++) if (stack[x + left + i]! & raised(columns[i]!, y)) return true
  return false
}

/** Writes into `after` what is left once the form has locked, and gives the rows that it cleared, as bits. */
export function lockInto(
  after: Bitboard,
  before: Bitboard,
  { left, columns }: PieceMask,
  x: number,
  y: number,
): number {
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
