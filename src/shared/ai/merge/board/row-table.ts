// A search meets the same few thousand rows again and again, so a table keeps each row's slide.

import type { Grid } from './grid'
import { scoreRow } from './row-score'

/** What a slide answers when no tile moves. */
export const BLOCKED = 0

export interface RowTable {
  /** Slides by an index into `DIRECTIONS`. Answers the largest rank in the rows that moved, or `BLOCKED`. */
  slide(from: Grid, direction: number, into: Grid): number
}

/** Slides towards the row's start. */
export function slideRow(row: readonly number[]): { slid: number[]; top: number } {
  const tiles = row.filter((rank) => rank > 0)
  for (let i = 0; i + 1 < tiles.length; i++) {
    if (tiles[i] === tiles[i + 1]) tiles.splice(i, 2, tiles[i]! + 1)
  }
  const slid = row.map((_, i) => tiles[i] ?? 0)
  return { slid, top: slid.some((rank, i) => rank !== row[i]) ? Math.max(...slid) : BLOCKED }
}

const ROWS = 1 << 20
/** An entry holds the slid row in its low twenty bits, then the slide's answer, then this mark of being filled in. */
const KNOWN = 1 << 25

/** By direction: the first lane's cell at the wall, the step away from the wall, and the step to the next lane. */
const WALLS = Int8Array.of(0, 3, 0, 12)
const STEPS = Int8Array.of(1, -1, 4, -4)
const LANES = Int8Array.of(4, 4, 1, 1)

/** For 4×4. Four ranks of five bits index the table directly, which is four times as fast as hashing. */
class FourRows implements RowTable {
  private readonly entries = new Int32Array(ROWS)

  slide(from: Grid, direction: number, into: Grid): number {
    const { entries } = this
    const step = STEPS[direction]!
    const across = LANES[direction]!
    let top = 0
    for (let lane = 0, wall = WALLS[direction]!; lane < 4; lane++, wall += across) {
      const key =
        from[wall]! | (from[wall + step]! << 5) | (from[wall + 2 * step]! << 10) | (from[wall + 3 * step]! << 15)
      const entry = entries[key] || this.fillEntry(key)
      into[wall] = entry & 31
      into[wall + step] = (entry >> 5) & 31
      into[wall + 2 * step] = (entry >> 10) & 31
      into[wall + 3 * step] = (entry >> 15) & 31
      top = Math.max(top, (entry >> 20) & 31)
    }
    return top
  }

  private fillEntry(key: number): number {
    const { slid, top } = slideRow(decodeRow(key))
    return (this.entries[key] = slid.reduce((entry, rank, i) => entry | (rank << (5 * i)), KNOWN | (top << 20)))
  }
}

function decodeRow(key: number): number[] {
  return [0, 5, 10, 15].map((shift) => (key >> shift) & 31)
}

const SLOT_BITS = 16
const SLOTS = 1 << SLOT_BITS
const RANK_BITS = 6
const CELLS_IN_LOW_KEY = 5

/** For any size. There are too many rows to list, so each is hashed into a slot when it is met. */
export class HashedRows implements RowTable {
  private readonly size: number
  private readonly keys = new Int32Array(2 * SLOTS).fill(-1)
  private readonly scores = new Float64Array(SLOTS)
  /** The largest rank after the slide, or `BLOCKED`. */
  private readonly tops = new Int8Array(SLOTS)
  private readonly slidRows: Uint8Array

  constructor(size: number) {
    this.size = size
    this.slidRows = new Uint8Array(SLOTS * size)
  }

  slide(from: Grid, direction: number, into: Grid): number {
    const { size, slidRows, tops } = this
    const sideways = direction < 2
    const along = sideways ? 1 : size
    const across = sideways ? size : 1
    const step = direction & 1 ? -along : along
    let wall = direction & 1 ? along * (size - 1) : 0
    let top = BLOCKED
    for (let lane = 0; lane < size; lane++, wall += across) {
      const slot = this.findSlot(from, wall, step)
      for (let i = 0; i < size; i++) into[wall + i * step] = slidRows[slot * size + i]!
      top = Math.max(top, tops[slot]!)
    }
    return top
  }

  /** The sum of `scoreRow` over every row and column. */
  evaluate(grid: Grid): number {
    const { size, scores } = this
    let sum = 0
    for (let lane = 0; lane < size; lane++) {
      sum += scores[this.findSlot(grid, lane * size, 1)]!
      sum += scores[this.findSlot(grid, lane, size)]!
    }
    return sum
  }

  private findSlot(grid: Grid, wall: number, step: number): number {
    const { size, keys } = this
    let low = 0
    let high = 0
    for (let i = 0, cell = wall; i < size; i++, cell += step) {
      if (i < CELLS_IN_LOW_KEY) low = (low << RANK_BITS) | grid[cell]!
      else high = (high << RANK_BITS) | grid[cell]!
    }
    const slot = Math.imul(low ^ Math.imul(high, 0x85ebca6b), 0x9e3779b1) >>> (32 - SLOT_BITS)
    if (keys[2 * slot] !== low || keys[2 * slot + 1] !== high) {
      keys[2 * slot] = low
      keys[2 * slot + 1] = high
      this.fill(slot, grid, wall, step)
    }
    return slot
  }

  private fill(slot: number, grid: Grid, wall: number, step: number): void {
    const row: number[] = []
    for (let i = 0; i < this.size; i++) row.push(grid[wall + i * step]!)
    const { slid, top } = slideRow(row)
    this.slidRows.set(slid, slot * this.size)
    this.tops[slot] = top
    this.scores[slot] = scoreRow(row)
  }
}

/** Sixteen tiles of this rank merge into one that still fits in five bits. */
const TOP_RANK_FOR_FOUR_ROWS = 26

let fourRows: FourRows | undefined
const hashedRows: HashedRows[] = []

/** Tables only remember what they have worked out, so sharing them changes no answer. */
export function rowTableFor(size: number, topRank: number): RowTable {
  if (size === 4 && topRank <= TOP_RANK_FOR_FOUR_ROWS) return (fourRows ??= new FourRows())
  return scoredRowsFor(size)
}

export function scoredRowsFor(size: number): HashedRows {
  return (hashedRows[size] ??= new HashedRows(size))
}
