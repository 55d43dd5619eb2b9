// What the coach is shown of a bucket game: all that the player sees, and nothing that is still hidden.

import { type BucketState, goalRemaining, waitingGarbage } from '../../engine'
import type { Person } from './person'

type VisibleKey = 'rules' | 'field' | 'piece' | 'queue' | 'held' | 'lines' | 'ticks' | 'combo' | 'difficult' | 'wonAt'

/** Its `queue` holds the previewed pieces only. */
export interface BucketView extends Pick<BucketState, VisibleKey> {
  /** How much of the goal is still to do, in the goal's own unit. Null without a goal. */
  readonly toDo: number | null
  /** The rows of garbage that wait to rise. It is left out in a game without attacks. */
  readonly waiting?: number
  /** Who has to press the keys. It is left out for autoplay. */
  readonly person?: Person
}

/** `previews` is for a player who shows fewer pieces than the rules allow. */
export function bucketView(state: BucketState, previews: number = state.rules.previews): BucketView {
  const { rules, field, piece, held, lines, ticks, combo, difficult, wonAt } = state
  const queue = state.queue.slice(0, Math.max(0, Math.min(previews, rules.previews)))
  const toDo = rules.goal && goalRemaining(state)
  return {
    rules,
    field,
    piece,
    queue,
    held,
    lines,
    ticks,
    combo,
    difficult,
    wonAt,
    toDo,
    ...(state.survival && { waiting: waitingGarbage(state) }),
  }
}
