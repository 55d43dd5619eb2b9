// A 4×4 board in two 32-bit words, for the millions of moves that playouts and training take. A cell is four bits, a
// row sixteen, and the upper word holds the first two rows. Whatever is wanted of a row is looked up in a table.

import type { Grid } from './grid'
import { slideRow } from './row-table'

const TOP_PACKED_RANK = 15
export const ROWS = 1 << 16

export function unpackRow(row: number): number[] {
  return [row & 15, (row >> 4) & 15, (row >> 8) & 15, row >> 12]
}

/** One word of a grid: from cell 0 the upper, and from cell 8 the lower. */
export function packWord(grid: Grid, from: 0 | 8): number {
  let word = 0
  for (let cell = 0; cell < 8; cell++) word |= Math.min(grid[from + cell]!, TOP_PACKED_RANK) << (4 * cell)
  return word
}

export function unpack(upper: number, lower: number, into: Grid): void {
  for (let cell = 0; cell < 8; cell++) {
    into[cell] = (upper >>> (4 * cell)) & 15
    into[cell + 8] = (lower >>> (4 * cell)) & 15
  }
}

/** Swaps the two cells off the diagonal in each of a word's two squares. */
function crossed(word: number): number {
  const swap = (word ^ (word >>> 12)) & 0xf0f0
  return word ^ swap ^ (swap << 12)
}

/** The upper word of the board with its rows and columns exchanged. */
export function upperTransposed(upper: number, lower: number): number {
  return (crossed(upper) & 0x00ff00ff) | ((crossed(lower) & 0x00ff00ff) << 8)
}

export function lowerTransposed(upper: number, lower: number): number {
  return ((crossed(upper) >>> 8) & 0x00ff00ff) | (crossed(lower) & ~0x00ff00ff)
}

export function mirrored(word: number): number {
  const swapped = ((word & 0x0f0f0f0f) << 4) | ((word >>> 4) & 0x0f0f0f0f)
  return ((swapped & 0x00ff00ff) << 8) | ((swapped >>> 8) & 0x00ff00ff)
}

/** The lowest bit of each empty cell. */
export function findGaps(word: number): number {
  return ~(word | (word >>> 1) | (word >>> 2) | (word >>> 3)) & 0x11111111
}

export function countGaps(gaps: number): number {
  return Math.imul(gaps, 0x11111111) >>> 28
}

const slidRows = new Int32Array(ROWS)

function fillSlid(row: number): number {
  const { slid } = slideRow(unpackRow(row))
  return (slidRows[row] = slid.reduce((all, rank, i) => all | (rank << (4 * i)), ROWS))
}

/** Slides both rows towards their start. */
export function slidWord(word: number): number {
  const first = word & 0xffff
  const second = word >>> 16
  return ((slidRows[first] || fillSlid(first)) & 0xffff) | ((slidRows[second] || fillSlid(second)) << 16)
}

/** For each row: the sum of its tiles in the high bits, and its largest rank in the low four. */
const MEASURES = new Int32Array(ROWS)
for (let row = 1; row < ROWS; row++) {
  const [rank, rest] = [row & 15, MEASURES[row >> 4]!]
  MEASURES[row] = (((rest >> 4) + ((1 << rank) >> 1)) << 4) | Math.max(rank, rest & 15)
}

/** As `MEASURES`, for the whole board. */
export function measureBoard(upper: number, lower: number): number {
  const a = MEASURES[upper & 0xffff]!
  const b = MEASURES[upper >>> 16]!
  const c = MEASURES[lower & 0xffff]!
  const d = MEASURES[lower >>> 16]!
  return ((a & ~15) + (b & ~15) + (c & ~15) + (d & ~15)) | Math.max(a & 15, b & 15, c & 15, d & 15)
}
