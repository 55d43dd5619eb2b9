// Different orders of moves and new tiles lead to the same board, so a search keeps the values that it has found.

import type { Grid } from './grid'

const SLOTS = 1 << 15

export class ValueCache {
  /** For each slot: the search that wrote it, the depth searched, and two hashes of the board. */
  private readonly keys = new Int32Array(4 * SLOTS)
  private readonly values = new Float64Array(SLOTS)
  private search = 0

  /** Forgets everything, so that no answer depends on what was asked before. */
  clear(): void {
    this.search = (this.search + 1) | 0
  }

  /** NaN unless the board has been searched at least this deep. */
  find(hash: number, check: number, depth: number): number {
    const { keys } = this
    const slot = hash & (SLOTS - 1)
    const at = 4 * slot
    const found = keys[at] === this.search && keys[at + 1]! >= depth && keys[at + 2] === hash && keys[at + 3] === check
    return found ? this.values[slot]! : NaN
  }

  keep(hash: number, check: number, depth: number, value: number): void {
    const { keys } = this
    const slot = hash & (SLOTS - 1)
    keys[4 * slot] = this.search
    keys[4 * slot + 1] = depth
    keys[4 * slot + 2] = hash
    keys[4 * slot + 3] = check
    this.values[slot] = value
  }
}

export function hashOf(grid: Grid, multiplier: number): number {
  let hash = 0
  for (let cell = 0; cell < grid.length; cell++) hash = Math.imul(hash ^ (hash >>> 15) ^ grid[cell]!, multiplier)
  return hash ^ (hash >>> 16)
}
