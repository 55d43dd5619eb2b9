// What people see at a glance in the board that a slide would leave. Each habit is a count, and its weight is fitted
// to real games. The board faces home, so every line is read from the home corner's end.

import type { Grid } from '../board/grid'
import { lowerTransposed, unpackRow, ROWS, upperTransposed } from '../board/packed'

export const HABITS = [
  // The slide itself, against one outward along the home row.
  'inward',
  'homeward',
  'away',
  // The largest tile is in the corner, and the home row is full with no pair, so that it cannot move.
  'cornered',
  'locked',
  // Free cells, and the sum of all ranks, which falls more the larger the tiles that merge.
  'free',
  'bulk',
  // Between neighbours: equal ranks, the difference in rank, and a rise away from the home row or along it.
  'pairs',
  'roughness',
  'buried',
  'disorder',
] as const

export type HabitWeights = Readonly<Record<(typeof HABITS)[number], number>>

const [HOME_ROW, ROW, COLUMN] = [0, 1, 2]

export class Habits {
  private readonly weights: HabitWeights
  private readonly ofSlide: Float64Array
  /** The appeal of each packed line of each kind, and zero until it is met. */
  private readonly ofLine = new Float32Array(3 * ROWS)

  constructor(weights: HabitWeights) {
    this.weights = weights
    this.ofSlide = Float64Array.of(weights.inward, 0, weights.homeward, weights.away)
  }

  /** How much a slide appeals, in log-odds. `top` is the largest rank on the board that it leaves. */
  scoreSlide(direction: number, slid: Grid, size: number, top: number): number {
    let sum = this.ofSlide[direction]! + (slid[0] === top ? this.weights.cornered : 0)
    for (let lane = 0; lane < size; lane++) {
      sum += this.scoreLine(lane === 0 ? HOME_ROW : ROW, slid, lane * size, 1, size)
      sum += this.scoreLine(COLUMN, slid, lane, size, size)
    }
    return sum
  }

  scorePacked(direction: number, upper: number, lower: number, top: number): number {
    const left = upperTransposed(upper, lower)
    const right = lowerTransposed(upper, lower)
    return (
      this.ofSlide[direction]! +
      ((upper & 15) === top ? this.weights.cornered : 0) +
      this.lookUp(upper & 0xffff) +
      this.lookUp(ROWS + (upper >>> 16)) +
      this.lookUp(ROWS + (lower & 0xffff)) +
      this.lookUp(ROWS + (lower >>> 16)) +
      this.lookUp(2 * ROWS + (left & 0xffff)) +
      this.lookUp(2 * ROWS + (left >>> 16)) +
      this.lookUp(2 * ROWS + (right & 0xffff)) +
      this.lookUp(2 * ROWS + (right >>> 16))
    )
  }

  private lookUp(entry: number): number {
    return this.ofLine[entry] || this.fill(entry)
  }

  private fill(entry: number): number {
    // The least amount keeps a line with no appeal from being worked out again.
    this.ofLine[entry] = this.scoreLine(entry >> 16, Uint8Array.from(unpackRow(entry & 0xffff)), 0, 1, 4) || 1e-30
    return this.ofLine[entry]
  }

  private scoreLine(kind: number, grid: Grid, start: number, step: number, size: number): number {
    const { locked, free, bulk, pairs, roughness, buried, disorder } = this.weights
    const rising = kind === COLUMN ? buried : kind === HOME_ROW ? disorder : 0
    let sum = 0
    let isLocked = kind === HOME_ROW
    for (let i = 0, before = 0; i < size; i++) {
      const rank = grid[start + i * step]!
      if (kind !== COLUMN) sum += rank === 0 ? free : bulk * rank
      if (rank === 0 || rank === before) isLocked = false
      if (rank > 0 && before > 0) {
        sum +=
          rank === before ? pairs : rank > before ? (roughness + rising) * (rank - before) : roughness * (before - rank)
      }
      before = rank
    }
    return isLocked ? sum + locked : sum
  }
}
