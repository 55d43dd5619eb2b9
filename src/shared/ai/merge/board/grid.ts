// The search's own picture of a board: one byte a cell, in reading order, holding a rank in place of a value.
// Rank 1 is the smaller new tile, so 1024 and 2048 are the same game here.

import type { Board, Rng, MergeRules } from '../../../engine'

export type Grid = Uint8Array

/** All that the coach may see: no generator, and so no knowledge of the next tile. */
export interface MergeView {
  readonly rules: MergeRules
  readonly board: Board
}

/** A view in ranks. */
export interface Position {
  readonly grid: Grid
  readonly size: number
  /** The tile of rank 1. */
  readonly unit: number
  readonly topRank: number
  /** The rank that wins, or Infinity once the board holds it. */
  readonly goalRank: number
  /** A new tile has this rank, or the next. */
  readonly newRank: number
  readonly largerShare: number
  readonly blockedMoveAddsTile: boolean
}

export function toPosition({ rules, board }: MergeView): Position {
  const size = board.length
  // A typed board may hold a 1 in a game whose new tiles are 2 and 4.
  const unit = board.some((row) => row.includes(1)) ? 1 : rules.smallest
  const toRank = (value: number): number => 32 - Math.clz32(value / unit)
  const grid = new Uint8Array(size * size)
  let topRank = 0
  for (let row = 0; row < size; row++) {
    for (let column = 0; column < size; column++) {
      const rank = toRank(board[row]![column]!)
      grid[row * size + column] = rank
      topRank = Math.max(topRank, rank)
    }
  }
  const goalRank = toRank(rules.goal)
  return {
    grid,
    size,
    unit,
    topRank,
    goalRank: topRank < goalRank ? goalRank : Infinity,
    newRank: toRank(rules.smallest),
    largerShare: rules.largerPercent / 100,
    blockedMoveAddsTile: rules.blockedMoveAddsTile,
  }
}

export function rankToTile(rank: number, { unit }: Position): number {
  return rank === 0 ? 0 : unit * 2 ** (rank - 1)
}

export function countEmpty(grid: Grid): number {
  let empty = 0
  for (let cell = 0; cell < grid.length; cell++) if (grid[cell] === 0) empty++
  return empty
}

/** The sum of the tiles, in tiles of rank 1. */
export function sumTiles(grid: Grid): number {
  return grid.reduce((sum, rank) => sum + (rank ? 2 ** (rank - 1) : 0), 0)
}

/** Deals a new tile as the engine would, and answers its rank. */
export function addTile(
  grid: Grid,
  { newRank, largerShare }: Pick<Position, 'newRank' | 'largerShare'>,
  rng: Rng,
): number {
  let cell = -1
  for (let skip = rng.below(countEmpty(grid)); skip >= 0;) if (grid[++cell] === 0) skip--
  return (grid[cell] = newRank + Number(rng.below(100) / 100 < largerShare))
}

/** The empty board of a game with these rules. */
export function blankPosition(rules: MergeRules): Position {
  const row = Array.from({ length: rules.size }, () => 0)
  return toPosition({ rules, board: row.map(() => row) })
}
