// The player whom a hint is for. Everything about them is read from the last pieces of their own game, so a hint
// and a later review of the same turn see the same person.

import { median } from '../../base/sums'
import { type BucketAction, type BucketInput, INPUT, isBucketInput } from '../../engine'
import type { Pace } from '../../engine/placements'

export interface Person {
  readonly pace: Pace
  /** Only someone who makes T-spins is advised to build for them. */
  readonly spins: boolean
}

/** What one turn shows of the person who played it. */
export interface Sample extends Record<keyof Pace, readonly number[]> {
  readonly spun: boolean
}

/** Thirty inputs a second: autoplay's pace, and that of a held key at the default auto-repeat. */
export const TICKS_PER_INPUT = 2
export const AUTOPLAY_PACE: Pace = { press: TICKS_PER_INPUT, delay: TICKS_PER_INPUT, repeat: TICKS_PER_INPUT }
/** Five presses a second, with the default handling. */
export const NEWCOMER: Person = { pace: { press: 12, delay: 10, repeat: 2 }, spins: false }
export const PIECES_REMEMBERED = 40
/** In a longer gap the player is thinking. */
const SLOWEST_PRESS = 30
const FEWEST_GAPS = 3

const TAP_BEFORE: Partial<Record<BucketInput, BucketInput>> = {
  [INPUT.leftRepeat]: INPUT.left,
  [INPUT.rightRepeat]: INPUT.right,
}

/** A repeat that follows another key, as when a sliding piece is turned, measures nothing. */
function gapBetween(last: BucketInput, next: BucketInput): keyof Pace | undefined {
  if (next === INPUT.downRepeat) return undefined
  if (!TAP_BEFORE[next]) return 'press'
  return last === next ? 'repeat' : last === TAP_BEFORE[next] ? 'delay' : undefined
}

export function sampleTurn(actions: readonly BucketAction[], spun: boolean): Sample {
  const gaps: Record<keyof Pace, number[]> = { press: [], delay: [], repeat: [] }
  let last: BucketInput | undefined
  let waited = 0
  for (const action of actions) {
    if (typeof action === 'number') waited += action
    if (!isBucketInput(action)) continue
    const gap = last && gapBetween(last, action)
    if (gap) gaps[gap].push(waited)
    last = action
    waited = 0
  }
  // Keys that come faster were pressed together, or by autoplay, and say nothing of the player's pace.
  const press = gaps.press.filter((gap) => gap > TICKS_PER_INPUT)
  return press.length > 0 ? { ...gaps, press, spun } : { press, delay: [], repeat: [], spun: false }
}

export function estimatePerson(samples: readonly Sample[]): Person {
  const usual = (gap: keyof Pace): number => {
    const seen = samples.flatMap((sample) => sample[gap])
    return seen.length < FEWEST_GAPS ? NEWCOMER.pace[gap] : median(seen)!
  }
  return {
    pace: { press: Math.min(SLOWEST_PRESS, usual('press')), delay: usual('delay'), repeat: usual('repeat') },
    spins: samples.some(({ spun }) => spun),
  }
}
