// Expectimax: the player takes the best slide, and chance takes the average over every new tile. Depth counts slides.
// The networks and the row heuristic all search this way, each with its own `Evaluator`.

import { countEmpty, type Grid, type Position } from '../board/grid'
import { type Direction, DIRECTIONS } from '../../../engine'
import { BLOCKED, type RowTable, rowTableFor } from '../board/row-table'

const SLOTS = 1 << 15

/** Different orders of moves lead to the same board, so a search keeps the values that it has found. */
class ValueCache {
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

function hashGrid(grid: Grid, multiplier: number): number {
  let hash = 0
  for (let cell = 0; cell < grid.length; cell++) hash = Math.imul(hash ^ (hash >>> 15) ^ grid[cell]!, multiplier)
  return hash ^ (hash >>> 16)
}

export interface Evaluator {
  /** Values a board that has slid and awaits its new tile. Larger is better. */
  readonly leaves: { evaluate(grid: Grid): number }
  readonly won: number
  readonly lost: number
}

export interface SlideValue {
  readonly direction: Direction
  readonly value: number
}

/** A line of play less likely than this is not searched further. */
const LEAST_LIKELIHOOD = 3e-3
/** Of two sure wins, this share of the range of values makes the sooner one the better. */
const HASTE = 1e-12

const cache = new ValueCache()
/** By size, then by depth. Searches never overlap, so they can share their boards. */
const scratch: Grid[][] = []

export class Expectimax {
  /** Slides made so far, over all depths. */
  nodes = 0
  private readonly position: Position
  private readonly evaluator: Evaluator
  private readonly rows: RowTable
  private readonly boards: Grid[]
  private nodeLimit = Infinity

  constructor(position: Position, evaluator: Evaluator) {
    this.position = position
    this.evaluator = evaluator
    this.rows = rowTableFor(position.size, position.topRank)
    this.boards = scratch[position.size] ??= []
  }

  /** The legal directions, best first. */
  rank(depth: number): SlideValue[] {
    const { grid } = this.position
    while (this.boards.length <= depth) this.boards.push(new Uint8Array(grid.length))
    cache.clear()
    const options: SlideValue[] = []
    for (let direction = 0; direction < 4; direction++) {
      const value = this.afterSlide(grid, direction, depth, 1)
      if (value === -Infinity) continue
      // Inserting by hand takes a fraction of the time of `sort`, which would show in a one-move search.
      let at = options.length
      for (; at > 0 && options[at - 1]!.value < value; at--) options[at] = options[at - 1]!
      options[at] = { direction: DIRECTIONS[direction]!, value }
    }
    return options
  }

  /** As `rank`, but gives up once `nodes` passes the limit. */
  rankWithin(depth: number, nodeLimit: number): SlideValue[] | null {
    this.nodeLimit = nodeLimit
    const options = this.rank(depth)
    this.nodeLimit = Infinity
    return this.nodes > nodeLimit ? null : options
  }

  /** −Infinity for a direction that cannot be played. */
  private afterSlide(grid: Grid, direction: number, depth: number, likelihood: number): number {
    const { position, evaluator } = this
    const slid = this.boards[depth]!
    const top = this.rows.slide(grid, direction, slid)
    this.nodes++
    if (top >= position.goalRank) return evaluator.won + depth * HASTE * (evaluator.won - evaluator.lost)
    if (top === BLOCKED && !(position.blockedMoveAddsTile && grid.includes(0))) return -Infinity
    if (depth === 1 || likelihood < LEAST_LIKELIHOOD) return evaluator.leaves.evaluate(slid)
    return this.overNewTiles(slid, depth - 1, likelihood)
  }

  private overNewTiles(grid: Grid, depth: number, likelihood: number): number {
    if (this.nodes > this.nodeLimit) return 0
    const hash = hashGrid(grid, 0x9e3779b1)
    const check = hashGrid(grid, 0x85ebca6b)
    const known = cache.find(hash, check, depth)
    if (!Number.isNaN(known)) return known

    const { newRank, largerShare } = this.position
    const empty = countEmpty(grid)
    let sum = 0
    for (let larger = 0; larger < 2; larger++) {
      const share = larger ? largerShare : 1 - largerShare
      if (share === 0) continue
      for (let cell = 0; cell < grid.length; cell++) {
        if (grid[cell] !== 0) continue
        grid[cell] = newRank + larger
        sum += share * this.bestSlide(grid, depth, (likelihood * share) / empty)
        grid[cell] = 0
      }
    }
    cache.keep(hash, check, depth, sum / empty)
    return sum / empty
  }

  private bestSlide(grid: Grid, depth: number, likelihood: number): number {
    let best = -Infinity
    for (let direction = 0; direction < 4; direction++) {
      const value = this.afterSlide(grid, direction, depth, likelihood)
      if (value > best) best = value
    }
    return best === -Infinity ? this.evaluator.lost : best
  }
}
