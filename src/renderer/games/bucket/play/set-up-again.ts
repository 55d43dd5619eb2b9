import { type BucketState, type PieceType, type RandomState, startBucketAt } from '../../../../shared/engine'

/** The falling shape and all that wait, seen or not. */
export const upcomingPieces = ({ piece, queue }: BucketState): PieceType[] =>
  piece ? [piece.shape, ...queue] : [...queue]

/** The same field, hold and given shapes, and a new deal after them. Where none are marked as given, all are. */
export function setUpAgain(start: BucketState, givenShapes: number | null, random: RandomState): BucketState {
  const queue = upcomingPieces(start).slice(0, givenShapes ?? Infinity)
  const again = startBucketAt(start.rules, { field: start.field, held: start.held, queue }, random)
  // A stack at the rim may let one shape in and not another.
  return givenShapes !== null && again.piece ? again : { ...start, random }
}
