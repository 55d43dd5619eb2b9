// The baseline: Pierre Dellacherie's one-piece player, which uses neither hold nor the previews.
// It picks from the routes that the coach finds, so it moves at the same pace and earns the same drop points.

import type { AutoplayPlan, BucketView } from '../../src/shared/ai/bucket'
import { findHoles } from '../../src/shared/ai/bucket/health'
import { routeActions, findRoutes } from '../../src/shared/ai/bucket/routes'
import {
  pieceCells,
  clearFullRows,
  type Field,
  isFilled,
  type Piece,
  VISIBLE_HEIGHT,
  WIDTH,
  withPiece,
} from '../../src/shared/engine'

/** Changes between filled and empty along the rows and up the columns, walls and floor included. */
function transitionsIn(field: Field): number {
  const emptyRows = VISIBLE_HEIGHT - field.length
  let count = 2 * emptyRows
  for (let y = 0; y <= field.length; y++) {
    for (let x = 0; x <= WIDTH; x++) {
      const filled = isFilled(field, x, y)
      if (y < field.length && filled !== isFilled(field, x - 1, y)) count++
      if (x < WIDTH && filled !== isFilled(field, x, y - 1)) count++
    }
  }
  return count
}

/** A run of d empty cells that are walled on both sides counts 1 + 2 + … + d. */
function wellsIn(field: Field): number {
  let sum = 0
  for (let x = 0; x < WIDTH; x++) {
    for (let y = 0, depth = 0; y < field.length; y++) {
      const inWell = !isFilled(field, x, y) && isFilled(field, x - 1, y) && isFilled(field, x + 1, y)
      depth = inWell ? depth + 1 : 0
      sum += depth
    }
  }
  return sum
}

export function dellacherieValue(before: Field, piece: Piece): number {
  const rows = pieceCells(piece).map(([, y]) => y)
  const { field, cleared } = clearFullRows(withPiece(before, piece))
  const landingHeight = (Math.min(...rows) + Math.max(...rows)) / 2
  const erodedCells = cleared.length * rows.filter((y) => cleared.includes(y)).length
  return erodedCells - landingHeight - transitionsIn(field) - 4 * findHoles(field).length - wellsIn(field)
}

export function adviseAsDellacherie(view: BucketView): AutoplayPlan | null {
  const routes = findRoutes(view, { hold: false })
  const values = routes.map(({ placement }) => dellacherieValue(view.field, placement.piece))
  const route = routes[values.indexOf(Math.max(...values))]
  return route ? { placement: route.placement, actions: routeActions(view, route) } : null
}
