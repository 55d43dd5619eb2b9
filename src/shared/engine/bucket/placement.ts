// A placement is a move in the bucket: where a piece locks, however it got there.

import { type Piece, pieceCells, shifted, WIDTH } from './pieces'
import type { Spin } from './rotation'
import type { BucketEvent } from './state'

export interface Placement {
  /** Hold was used first, so `piece` is the piece that came out of it. */
  readonly hold: boolean
  readonly piece: Piece
  readonly spin: Spin
}

/** The same for placements that come to the same thing, such as an S and that S turned twice. */
export function placementKey({ hold, piece, spin }: Placement): string {
  const cells = pieceCells(piece).map(([x, y]) => y * WIDTH + x)
  return `${hold} ${spin} ${cells.join()}`
}

export function isSamePlacement(a: Placement, b: Placement): boolean {
  return placementKey(a) === placementKey(b)
}

/** The placement that a turn's events add up to, if a piece locked. */
export function lockedPlacement(events: readonly BucketEvent[]): Placement | undefined {
  const locked = events.find((event) => event.type === 'locked')
  const hold = events.some(({ type }) => type === 'held')
  return locked && { hold, piece: shifted(locked.piece, 0, 0), spin: locked.award.spin }
}
