// A placement is the coach's word for a move in the bucket: where a shape ends up, however it got there.

import { type BucketEvent, pieceCells, type Piece, shifted, type Spin, WIDTH } from '../../engine'

export interface Placement {
  /** Hold was used first, so `piece` is the shape that came out of it. */
  readonly hold: boolean
  readonly piece: Piece
  readonly spin: Spin
}

/** The same for placements that come to the same thing, such as an S and that S turned twice. */
export function keyOf({ hold, piece, spin }: Placement): string {
  const cells = pieceCells(piece).map(([x, y]) => y * WIDTH + x)
  return `${hold} ${spin} ${cells.join()}`
}

export function isSamePlacement(a: Placement, b: Placement): boolean {
  return keyOf(a) === keyOf(b)
}

/** The placement that a turn's events add up to, if a shape locked. */
export function placementIn(events: readonly BucketEvent[]): Placement | undefined {
  const locked = events.find((event) => event.type === 'locked')
  const hold = events.some(({ type }) => type === 'held')
  return locked && { hold, piece: shifted(locked.piece, 0, 0), spin: locked.award.spin }
}
