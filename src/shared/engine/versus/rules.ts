// A match is two buckets with Marathon's movement rules. To make every round end, gravity keeps rising, and after
// three minutes timed garbage rises in both buckets.

import { BUCKET_VARIANTS, type BucketRules, MAX_START_LEVEL, TICKS_PER_SECOND } from '../bucket/rules'

/** The left bucket is 0 and the right one 1. */
export type Side = 0 | 1
export type Pair<T> = readonly [T, T]

export const SIDES: Pair<Side> = [0, 1]
export const MATCH_LENGTHS = [1, 2, 3, 5] as const
export const HANDICAPS = [0, 1, 2, 3] as const
/** The last is the one that players know as Coach. */
export const COMPUTER_LEVELS = [1, 2, 3, 4, 5, 6, 7, 8] as const
export const COACH_LEVEL = 8
/** A custom opponent's pieces a minute. */
export const CUSTOM_PACE_RANGE = [30, 180] as const
export const MAX_NAME_LENGTH = 16

export type ComputerLevel = (typeof COMPUTER_LEVELS)[number]
export type Handicap = (typeof HANDICAPS)[number]

/** A computer that thinks like the level `skill`, at a pace of its own. */
export interface CustomOpponent {
  readonly skill: ComputerLevel
  readonly piecesPerMinute: number
}

export type Opponent = ComputerLevel | CustomOpponent

export interface VersusPlayer {
  /** Empty for a person who gave none, and for the computer. */
  readonly name: string
  /** Null for a person. The engine does not read this: the computer's inputs are logged like a person's. */
  readonly computer: Opponent | null
  /** How many steps of help this player gets. */
  readonly handicap: Handicap
}

export interface VersusRules {
  /** The rounds that win the match. */
  readonly firstTo: (typeof MATCH_LENGTHS)[number]
  readonly players: Pair<VersusPlayer>
}

export function otherSide(side: Side): Side {
  return side === 0 ? 1 : 0
}

export function makePair<T>(make: (side: Side) => T): [T, T] {
  return [make(0), make(1)]
}

export const TICKS_PER_LEVEL = 30 * TICKS_PER_SECOND

const RULES_BY_LEVEL = Array.from({ length: MAX_START_LEVEL }, (_, below): BucketRules => ({
  ...BUCKET_VARIANTS.marathon,
  startLevel: below + 1,
  levelsUp: false,
  goal: null,
}))

/** The rules of a player's bucket, `ticks` into a round. */
export function bucketRulesAt(ticks: number, { handicap }: VersusPlayer): BucketRules {
  return RULES_BY_LEVEL[Math.min(MAX_START_LEVEL - 1, Math.floor(ticks / (TICKS_PER_LEVEL * (1 + handicap))))]!
}

export const TIMED_GARBAGE_START = 180 * TICKS_PER_SECOND
const FIRST_TIMED_GARBAGE_GAP = 8 * TICKS_PER_SECOND

/** The next tick on which timed garbage rises. Each gap is a tenth shorter than the last, down to one tick. */
export function nextTimedGarbageTick(ticks: number): number {
  let at = TIMED_GARBAGE_START
  for (let gap = FIRST_TIMED_GARBAGE_GAP; at <= ticks && gap > 0; gap = Math.floor((gap * 9) / 10)) at += gap
  return Math.max(at, ticks + 1)
}
