// The row table for any size. Eight cells of thirty ranks are too many to list, so rows are hashed into slots as they
// are met, and a clash just refills the slot.

import type { Grid } from './grid'
import { BLOCKED, type RowTable, slideRow } from './row'
import { scoreRow } from './row-score'

const SLOT_BITS = 16
const SLOTS = 1 << SLOT_BITS
const RANK_BITS = 6
const CELLS_IN_LOW_KEY = 5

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
      const slot = this.slotOf(from, wall, step)
      for (let i = 0; i < size; i++) into[wall + i * step] = slidRows[slot * size + i]!
      top = Math.max(top, tops[slot]!)
    }
    return top
  }

  evaluate(grid: Grid): number {
    const { size, scores } = this
    let sum = 0
    for (let lane = 0; lane < size; lane++) {
      sum += scores[this.slotOf(grid, lane * size, 1)]!
      sum += scores[this.slotOf(grid, lane, size)]!
    }
    return sum
  }

  private slotOf(grid: Grid, wall: number, step: number): number {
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
