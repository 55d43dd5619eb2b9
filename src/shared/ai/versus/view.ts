// What the computer is shown of a match: its own bucket as a player sees it, both meters, and how high the other stack
// is. The holes of waiting garbage are hidden, as they are from a person.

import { countGarbage, otherSide, type Side, type VersusState } from '../../engine'
import { type BucketView, bucketView } from '../bucket/view'

export interface VersusView {
  readonly bucket: BucketView
  /** The top of the other player's stack, plus the garbage that waits for them. */
  readonly rivalHeight: number
}

export function versusView({ sides }: VersusState, side: Side): VersusView {
  const rival = sides[otherSide(side)]
  return {
    bucket: { ...bucketView(sides[side].bucket), waiting: countGarbage(sides[side].waiting) },
    rivalHeight: rival.bucket.field.length + countGarbage(rival.waiting),
  }
}
