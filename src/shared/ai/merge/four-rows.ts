// The row table for the usual board. Four ranks of five bits index it directly, which is four times as fast as hashing.

import type { Grid } from './grid'
import { type RowTable, slideRow } from './row'
import { scoreRow } from './row-score'

const ROWS = 1 << 20
/** An entry holds the slid row in its low twenty bits, then the slide's answer, then this mark of being filled in. */
const KNOWN = 1 << 25

/** By direction: the first lane's cell at the wall, the step away from the wall, and the step to the next lane. */
const WALLS = Int8Array.of(0, 3, 0, 12)
const STEPS = Int8Array.of(1, -1, 4, -4)
const LANES = Int8Array.of(4, 4, 1, 1)

export class FourRows implements RowTable {
  private readonly entries = new Int32Array(ROWS)
  /** Zero until the row is met. */
  private readonly scores = new Float32Array(ROWS)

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

  evaluate(grid: Grid): number {
    const { scores } = this
    let sum = 0
    for (let lane = 0, start = 0; lane < 4; lane++, start += 4) {
      const row = grid[start]! | (grid[start + 1]! << 5) | (grid[start + 2]! << 10) | (grid[start + 3]! << 15)
      const column = grid[lane]! | (grid[lane + 4]! << 5) | (grid[lane + 8]! << 10) | (grid[lane + 12]! << 15)
      sum += (scores[row] || this.fillScore(row)) + (scores[column] || this.fillScore(column))
    }
    return sum
  }

  private fillEntry(key: number): number {
    const { slid, top } = slideRow(ranksOf(key))
    return (this.entries[key] = slid.reduce((entry, rank, i) => entry | (rank << (5 * i)), KNOWN | (top << 20)))
  }

  private fillScore(key: number): number {
    this.scores[key] = scoreRow(ranksOf(key))
    // Read back, so that the first answer is rounded like every later one.
    return this.scores[key]
  }
}

function ranksOf(key: number): number[] {
  return [0, 5, 10, 15].map((shift) => (key >> shift) & 31)
}
