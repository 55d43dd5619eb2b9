// The network for 2048 on 5×5. Five tuples of five cells, each in the board's eight symmetries, look up weights that add
// up to the log-odds of losing soon, from a board that has slid and awaits its new tile.

import type { Grid } from '../board/grid'
import { fromLogOdds } from './weights'

/** The goal is 1024 times the smaller new tile. It ends the game, so a network only sees the ranks below it. */
export const GOAL_RANK = 11
const TUPLES = 5
const SYMMETRIES = 8
export const LOOKUPS = TUPLES * SYMMETRIES
const WEIGHT_COUNT = TUPLES * GOAL_RANK ** 5

/**
 * Seen from a corner, the cells are named
 *
 *     a b c d
 *     e f g h
 *     i j k
 *
 * and the tuples are abcde, efghi, abcef, efgij and bfgjk.
 */
export class RiskNetwork {
  readonly weights = new Float32Array(WEIGHT_COUNT)
  /** For each symmetry: the corner's cell, the step along its row, and the step to the next row. */
  private readonly frames: Int32Array

  constructor() {
    const size = 5
    const last = size - 1
    const corners = [
      [0, 1, size],
      [last, -1, size],
      [last * size, 1, -size],
      [last * size + last, -1, -size],
    ] as const
    this.frames = Int32Array.from(corners.flatMap(([at, across, down]) => [at, across, down, at, down, across]))
  }

  /** From 0 to 1. */
  risk(grid: Grid): number {
    return fromLogOdds(this.visit(grid, 0))
  }

  /** For the search, to which larger is better. */
  evaluate(grid: Grid): number {
    return -this.risk(grid)
  }

  /** Adds `step` to each of the board's weights. */
  nudge(grid: Grid, step: number): void {
    this.visit(grid, step)
  }

  /** The coach spends its time here, so the tuples are written out: each cell is read once a symmetry. */
  private visit(grid: Grid, step: number): number {
    const { weights, frames } = this
    let sum = 0
    for (let frame = 0; frame < 24; frame += 3) {
      const top = frames[frame]!
      const across = frames[frame + 1]!
      const middle = (top + frames[frame + 2]!) | 0
      const bottom = (middle + frames[frame + 2]!) | 0
      const b = grid[top + across]!
      const e = grid[middle]!
      const f = grid[middle + across]!
      const g = grid[middle + 2 * across]!
      const i = grid[bottom]!
      const j = grid[bottom + across]!
      const abce = grid[top]! * 14641 + b * 1331 + grid[top + 2 * across]! * 121 + e * 11
      const efgi = e * 14641 + f * 1331 + g * 121 + i * 11
      const abcde = abce + grid[top + 3 * across]!
      const efghi = 161051 + efgi + grid[middle + 3 * across]!
      const abcef = 322102 + abce + f
      const efgij = 483153 + efgi + j
      const bfgjk = 644204 + b * 14641 + f * 1331 + g * 121 + j * 11 + grid[bottom + 2 * across]!
      sum += weights[abcde]! + weights[efghi]! + weights[abcef]! + weights[efgij]! + weights[bfgjk]!
      if (step === 0) continue
      weights[abcde]! += step
      weights[efghi]! += step
      weights[abcef]! += step
      weights[efgij]! += step
      weights[bfgjk]! += step
    }
    return sum
  }
}
