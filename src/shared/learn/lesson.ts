// A lesson is one idea: a few set positions, and then some that are dealt from a seed.

import { type Rng, createRng, type ModeId, seedRandom } from '../engine'
import type { MessageId, Values } from '../i18n/say'
import type { Exercise } from './exercise'

type Between<Id, Before extends string, After extends string> = Id extends `${Before}${infer Name}${After}`
  ? Name
  : never

/** Progress is stored under these, so a released one never changes. */
export type LessonId = Between<MessageId, 'lesson.', '.title'>
/** Names a step's two messages: what it asks, and what it says once that is done. */
export type StepId = Between<MessageId, 'lesson.', '.ask'>

/** What a step is to achieve. */
type TaskGoal = Values & { readonly kind: Between<MessageId, 'aim.', '.label'> }
/** Why a move was wrong. */
export type Fault = Values & { readonly kind: Between<MessageId, 'slip.', ''> }

export interface Task<M extends ModeId> extends Exercise<M, Fault> {
  readonly aim: TaskGoal
  /** How many turns it may take, if there is a limit. */
  readonly turns: number | undefined
}

export interface LessonStep<M extends ModeId> {
  readonly id: StepId
  /** The right move is pointed out from the start. */
  readonly isGuided: boolean
  /** Another seed gives another position. */
  readonly isDealt: boolean
  taskFor(seed: number): Task<M>
}

export interface Lesson<M extends ModeId> {
  readonly id: LessonId
  readonly steps: readonly LessonStep<M>[]
}

const MAX_DEALS = 2000

/** Deals until a position is worth asking. */
export function dealUntil<T>(seed: number, deal: (rng: Rng) => T | undefined): T {
  const rng = createRng(seedRandom(seed))
  for (let tries = 0; tries < MAX_DEALS; tries++) {
    const dealt = deal(rng)
    if (dealt) return dealt
  }
  throw new Error(`No position could be dealt from seed ${seed}`)
}

export function pick<T>(items: readonly T[], rng: Rng): T {
  return items[rng.below(items.length)]!
}
