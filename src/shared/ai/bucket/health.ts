// The stack's health: the room that is left, and the holes that must be dug out.

import { mean } from '../../base/sums'
import { columnHeights, EMPTY, type Field, type Point, VISIBLE_HEIGHT } from '../../engine'
import type { BucketView } from './view'

/** The number of rows with holes that halves the health. */
const HALVING_ROWS = 8
/** From this height, counting the garbage that waits, a player should cancel and dig before building. */
const DANGEROUS_HEIGHT = 15

export const isInDanger = ({ field, waiting = 0 }: BucketView): boolean => field.length + waiting >= DANGEROUS_HEIGHT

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
