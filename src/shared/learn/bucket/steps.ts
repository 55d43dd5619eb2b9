// Builds the steps of a bucket lesson. Rows are written from the top, and pieces in the order in which they come.

import { type Rng, fieldFromRows, type PieceType } from '../../engine'
import { findSolution } from '../exercise'
import { dealUntil, type LessonStep, type StepId } from '../lesson'
import { type Dealer, parseQueue } from './deal'
import type { BucketGoal } from './goal'
import { type AllowedRules, BucketTask } from './task'

interface FixedPosition extends AllowedRules {
  readonly rows: readonly string[]
  readonly pieces: string
  readonly held?: PieceType
  readonly goal: BucketGoal
  readonly isGuided?: boolean
}

export function fixedStep(id: StepId, position: FixedPosition): LessonStep<'bucket'> {
  const { rows, pieces, held = null, goal, isGuided = false } = position
  const setUp = { field: fieldFromRows(rows), queue: parseQueue(pieces), held }
  return { id, isGuided, isDealt: false, taskFor: () => new BucketTask(setUp, goal, position) }
}

interface DealtPosition extends AllowedRules {
  readonly deal: Dealer
  readonly goal: BucketGoal
  /** The position must have no solution without hold. */
  readonly needsHold?: boolean
}

function tryDeal(position: DealtPosition, rng: Rng): BucketTask | undefined {
  const setUp = position.deal(rng)
  if (!setUp) return undefined
  const task = new BucketTask(setUp, position.goal, position)
  const solution = findSolution(task)
  // A piece that is right where it enters teaches nothing.
  if (solution?.length !== task.turns || solution[0]!.actions.length === 1) return undefined
  return position.needsHold && findSolution(new BucketTask(setUp, position.goal, { ...position, hold: false }))
    ? undefined
    : task
}

export function dealtStep(id: StepId, position: DealtPosition): LessonStep<'bucket'> {
  return { id, isGuided: false, isDealt: true, taskFor: (seed) => dealUntil(seed, (rng) => tryDeal(position, rng)) }
}
