// A search meets the same few thousand rows over and over, so a table keeps each row's slide and score.

import type { Grid } from './grid'

/** What a slide answers when no tile moves. */
export const BLOCKED = 0

export interface RowTable {
  /** Slides by an index into `DIRECTIONS`. Answers the largest rank in the rows that moved, or `BLOCKED`. */
  slide(from: Grid, direction: number, into: Grid): number
  /** The sum of `scoreRow` over every row and column. */
  evaluate(grid: Grid): number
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
