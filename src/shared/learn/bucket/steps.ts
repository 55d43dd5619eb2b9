// How a lesson of the bucket is written down: the stack's rows from the top, and the shapes in the order they come.

import { type Rng, fieldFromRows, type PieceType } from '../../engine'
import { findSolution } from '../exercise'
import { dealUntil, type LessonStep, type StepId } from '../lesson'
import { type Dealer, shapesOf } from './deal'
import type { BucketGoal } from './goal'
import { type Allowed, BucketTask } from './task'

interface Setting extends Allowed {
  readonly rows: readonly string[]
  readonly shapes: string
  readonly held?: PieceType
  readonly goal: BucketGoal
  readonly isGuided?: boolean
}

export function set(id: StepId, setting: Setting): LessonStep<'bucket'> {
  const { rows, shapes, held = null, goal, isGuided = false } = setting
  const setUp = { field: fieldFromRows(rows), queue: shapesOf(shapes), held }
  return { id, isGuided, isDealt: false, taskFor: () => new BucketTask(setUp, goal, setting) }
}

interface Deal extends Allowed {
  readonly deal: Dealer
  readonly goal: BucketGoal
  /** It must not be possible without. */
  readonly needsHold?: boolean
}

function deal(recipe: Deal, rng: Rng): BucketTask | undefined {
  const setUp = recipe.deal(rng)
  if (!setUp) return undefined
  const task = new BucketTask(setUp, recipe.goal, recipe)
  const solution = findSolution(task)
  // A shape that is right where it enters teaches nothing.
  if (solution?.length !== task.turns || solution[0]!.actions.length === 1) return undefined
  return recipe.needsHold && findSolution(new BucketTask(setUp, recipe.goal, { ...recipe, hold: false }))
    ? undefined
    : task
}

export function dealt(id: StepId, recipe: Deal): LessonStep<'bucket'> {
  return { id, isGuided: false, isDealt: true, taskFor: (seed) => dealUntil(seed, (rng) => deal(recipe, rng)) }
}
