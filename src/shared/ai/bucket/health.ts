// The stack's health, for the review's graph: the room that is left, less for each row that must be dug out.

import { mean } from '../../base/sums'
import { columnHeights, EMPTY, type Field, type Point, VISIBLE_HEIGHT } from '../../engine'

/** The number of rows with holes that halves the health. */
const HALVING_ROWS = 8

/** The empty cells that have something above them. */
export function findHoles(field: Field): Point[] {
  return columnHeights(field).flatMap((height, x) =>
    field.slice(0, height).flatMap((row, y): Point[] => (row[x] === EMPTY ? [[x, y]] : [])),
  )
}

/** 1 for an empty bucket, 0 for one that is full to the rim. */
export function stackHealth(field: Field): number {
  const fullness = Math.min(1, (mean(columnHeights(field)) + field.length) / 2 / VISIBLE_HEIGHT)
  const rowsWithHoles = new Set(findHoles(field).map(([, y]) => y)).size
  return (1 - fullness * fullness) / (1 + rowsWithHoles / HALVING_ROWS)
}
