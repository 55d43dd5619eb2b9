// Where a piece can go, and by which keys. Hints, reviews, the computer, lessons, drills and imports all ask here.
// It is not part of the engine's index, so that start-up does not load it.

import type { Field } from '../bucket/field'
import type { PieceType } from '../bucket/pieces'
import type { Placement } from '../bucket/placement'
import { toBitboard } from './bitboard'
import { forEachPlacement, keysTo, type Start } from './generate'
import { DEFAULT_MOVE_OPTIONS, type Key, type MoveOptions } from './options'

export * from './bitboard'
export { forEachPlacement } from './generate'
export * from './options'

export interface Route {
  readonly placement: Placement
  /** They end with the hard drop. */
  readonly keys: readonly Key[]
}

/** Every placement of a new piece, or of one that is in play. The simplest keys come first. Hold is not used. */
export function findPlacements(field: Field, start: PieceType | Start, options: Partial<MoveOptions> = {}): Route[] {
  const routes: Route[] = []
  forEachPlacement(toBitboard(field), start, { ...DEFAULT_MOVE_OPTIONS, ...options }, (mask, x, y, spin, node) => {
    const piece = { shape: mask.shape, facing: mask.facing, x, y }
    routes.push({ placement: { hold: false, piece, spin }, keys: keysTo(node) })
  })
  return routes
}
