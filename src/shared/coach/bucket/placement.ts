// A placement is the coach's word for a move in the bucket: where a shape ends up, however it got there.

import { cellsOf, type Piece, type Spin, WIDTH } from '../../engine'

export interface Placement {
  /** Hold was used first, so `piece` is the shape that came out of it. */
  readonly hold: boolean
  readonly piece: Piece
  readonly spin: Spin
}

/** The same for placements that come to the same thing, such as an S and that S turned twice. */
export function keyOf({ hold, piece, spin }: Placement): string {
  const cells = cellsOf(piece).map(([x, y]) => y * WIDTH + x)
  return `${hold} ${spin} ${cells.join()}`
}
