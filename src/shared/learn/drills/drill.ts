// A drill is a position, a task, and one way to do it. Playing a shape gives the drill that is left, so any move
// after which the task can still be done is a right one.

import {
  BUCKET_VARIANTS,
  type BucketSetUp,
  type BucketState,
  isSamePlacement,
  PIECE_TYPES,
  type PieceType,
  type Placement,
  type RandomState,
  type Rng,
  shuffled,
  startBucketAt,
} from '../../engine'
import { handOf } from './hand'
import { type Arrivals, type Slip, solve, type Task, taskAfter } from './task'

export interface Drill {
  /** As a turn begins. */
  readonly position: BucketState
  readonly task: Task
  /** Empty once the drill is done. */
  readonly solution: readonly Placement[]
}

/** Null if the task cannot be done from there. */
export function drillAt(setUp: BucketSetUp, task: Task, random: RandomState, arrivals?: Arrivals): Drill | null {
  const position = startBucketAt(BUCKET_VARIANTS.practice, setUp, random)
  const solution = solve(position.field, task, handOf(position), arrivals)
  return solution && { position, task, solution }
}

/** `position` is the game after `played` has locked. */
export function drillAfter(drill: Drill, played: Placement, position: BucketState): Drill | Slip {
  const next = taskAfter(drill.position.field, drill.task, played)
  if (typeof next === 'string') return next
  const [expected, ...rest] = drill.solution
  const solution = expected && isSamePlacement(expected, played) ? rest : solve(next.field, next.task, handOf(position))
  return solution ? { position, task: next.task, solution } : 'dead-end'
}

/** `count` shapes or more, dealt in bags of seven. */
export function bagsOf(count: number, rng: Rng): PieceType[] {
  return Array.from({ length: Math.ceil(count / PIECE_TYPES.length) }, () => shuffled(PIECE_TYPES, rng)).flat()
}
