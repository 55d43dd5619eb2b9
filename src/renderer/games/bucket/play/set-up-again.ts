import { type BucketState, type PieceType, type RandomState, startBucketAt } from '../../../../shared/engine'

/** The falling piece and all that wait, seen or not. */
export const upcomingPieces = ({ piece, queue }: BucketState): PieceType[] =>
  piece ? [piece.shape, ...queue] : [...queue]

/** Keeps the field, the hold and the given pieces, and deals new ones after them. By default, every piece is given. */
export function setUpAgain(start: BucketState, givenShapes: number | null, random: RandomState): BucketState {
  const queue = upcomingPieces(start).slice(0, givenShapes ?? Infinity)
  const again = startBucketAt(start.rules, { field: start.field, held: start.held, queue }, random)
  // A stack at the rim may let one piece in and not another.
  return givenShapes !== null && again.piece ? again : { ...start, random }
}
