// The coach tries its inputs on the real engine before it advises them, so a plan cannot disagree with the rules.
// Inputs take no game time, so each is followed by a wait, in which gravity acts as it would on a player.

import {
  blankBucket,
  type BucketAction,
  type BucketInput,
  bucketMode,
  type BucketState,
  type Piece,
  seedRandom,
  type Spin,
} from '../../engine'
import type { BucketView } from './view'

/** Thirty inputs a second: the pace of a held key at the default auto-repeat. */
export const TICKS_PER_INPUT = 2

/** A game after some actions, linked to the one before so that trying an input copies no list. */
export interface Rehearsal {
  readonly state: BucketState
  /** Set once the shape has locked. */
  readonly locked: { readonly piece: Piece; readonly spin: Spin } | null
  readonly last: { readonly action: BucketAction; readonly before: Rehearsal } | null
}

// A rehearsal stops at the lock, so what this would deal is never looked at.
const STAND_IN_RANDOM = seedRandom(0)

export function rehearse(view: BucketView): Rehearsal {
  return { state: { ...blankBucket(view.rules, STAND_IN_RANDOM), ...view }, locked: null, last: null }
}

/** The shape still in play, or null once it has locked or the game has ended. */
export function fallingIn({ state, locked }: Rehearsal): BucketState['piece'] {
  return locked ? null : state.piece
}

function act(before: Rehearsal, action: BucketAction): Rehearsal {
  if (!fallingIn(before)) return before
  const { state, events } = bucketMode.step(before.state, action)
  const lock = events.find((event) => event.type === 'locked')
  return { state, locked: lock ? { piece: lock.piece, spin: lock.award.spin } : null, last: { action, before } }
}

export function press(before: Rehearsal, input: BucketInput): Rehearsal {
  return act(act(before, input), TICKS_PER_INPUT)
}

export function actionsOf(rehearsal: Rehearsal): BucketAction[] {
  const actions: BucketAction[] = []
  for (let { last } = rehearsal; last; last = last.before.last) actions.push(last.action)
  return actions.reverse()
}
