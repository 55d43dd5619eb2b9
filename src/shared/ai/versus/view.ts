// What the computer is shown of a match: its own bucket as a player sees it, both meters, and how high the other stack
// is. The holes of waiting rows are hidden, as they are from a person.

import { otherSide, countGarbage, type Side, type VersusState } from '../../engine'
import { type BucketView, bucketView } from '../bucket/view'

export interface VersusView {
  readonly bucket: BucketView
  /** The rows on its own meter. */
  readonly waiting: number
  /** The top of the other player's stack, with the rows on their meter added. */
  readonly rivalHeight: number
}

export function versusView({ sides }: VersusState, side: Side): VersusView {
  const rival = sides[otherSide(side)]
  return {
    bucket: bucketView(sides[side].bucket),
    waiting: countGarbage(sides[side].waiting),
    rivalHeight: rival.bucket.field.length + countGarbage(rival.waiting),
  }
}
