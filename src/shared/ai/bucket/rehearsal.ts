// The coach tries its inputs on the real engine before it advises them, so a plan cannot disagree with the rules.
// Inputs take no game time, so each is followed by a wait, in which gravity acts as it would on a player.

import {
  blankBucket,
  type BucketAction,
  type BucketInput,
  bucketMode,
  type BucketState,
  fits,
  INPUT,
  type Piece,
  seedRandom,
  shifted,
  type Spin,
} from '../../engine'
import { type Pace, TICKS_PER_INPUT } from './person'
import type { BucketView } from './view'

const AUTOPLAY_PACE: Pace = { press: TICKS_PER_INPUT, delay: TICKS_PER_INPUT, repeat: TICKS_PER_INPUT }

export const LEFT = { dx: -1, tap: INPUT.left, repeat: INPUT.leftRepeat } as const
export const RIGHT = { dx: 1, tap: INPUT.right, repeat: INPUT.rightRepeat } as const

/** A game after some actions, linked to the one before so that trying an input copies no list. */
export interface Rehearsal {
  readonly state: BucketState
  readonly pace: Pace
  /** Set once the shape has locked. */
  readonly locked: { readonly piece: Piece; readonly spin: Spin } | null
  readonly last: { readonly action: BucketAction; readonly before: Rehearsal } | null
}

// A rehearsal stops at the lock, so what this would deal is never looked at.
const STAND_IN_RANDOM = seedRandom(0)

export function paceOf({ person }: BucketView): Pace {
  return person?.pace ?? AUTOPLAY_PACE
}

export function rehearse(view: BucketView, pace: Pace = paceOf(view)): Rehearsal {
  const { person: _, ...seen } = view
  return { state: { ...blankBucket(view.rules, STAND_IN_RANDOM), ...seen }, pace, locked: null, last: null }
}

/** The shape still in play, or null once it has locked or the game has ended. */
export function fallingIn({ state, locked }: Rehearsal): BucketState['piece'] {
  return locked ? null : state.piece
}

function act(before: Rehearsal, action: BucketAction): Rehearsal {
  if (!fallingIn(before) || action === 0) return before
  const { state, events } = bucketMode.step(before.state, action)
  const lock = events.find((event) => event.type === 'locked')
  const locked = lock ? { piece: lock.piece, spin: lock.award.spin } : null
  return { state, pace: before.pace, locked, last: { action, before } }
}

export function press(before: Rehearsal, input: BucketInput): Rehearsal {
  return act(act(before, input), before.pace.press)
}

/** Holds a key until the shape can go no further that way. */
export function slide(before: Rehearsal, { dx, tap, repeat }: typeof LEFT | typeof RIGHT): Rehearsal {
  const { pace } = before
  const isFree = (at: Rehearsal): boolean => {
    const piece = fallingIn(at)
    return piece !== null && fits(at.state.field, shifted(piece, dx, 0))
  }
  let end = act(act(before, tap), pace.delay)
  while (isFree(end)) end = act(act(end, repeat), pace.repeat)
  return act(end, Math.max(0, pace.press - pace.repeat))
}

/** Soft-drops the shape to row `y`, by a fresh press unless Down is held already. */
export function lower(before: Rehearsal, y: number, isHeld: boolean): Rehearsal {
  const { pace } = before
  let end = before
  while ((fallingIn(end)?.y ?? y) > y)
    end = act(act(end, end === before && !isHeld ? INPUT.down : INPUT.downRepeat), pace.repeat)
  return end === before ? end : act(end, Math.max(0, pace.press - pace.repeat))
}

export function actionsOf(rehearsal: Rehearsal): BucketAction[] {
  const actions: BucketAction[] = []
  for (let { last } = rehearsal; last; last = last.before.last) actions.push(last.action)
  return actions.reverse()
}
