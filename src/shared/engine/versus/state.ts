// The state of a match at one tick, and its actions and events.

import { type Attack, type BucketEvent, type BucketInput, type BucketState, INPUT } from '../bucket/state'
import type { Ending } from '../mode'
import type { RandomState } from '../random'
import type { Pair, Side, VersusRules } from './rules'

/** One player's half of a round. */
export interface SideState {
  readonly bucket: BucketState
  /** Oldest first. */
  readonly waiting: readonly Attack[]
  /** The total attack of this player's clears, whether it cancelled garbage or was sent. */
  readonly attack: number
  /** Draws the holes of the garbage that this player receives. Both players start with the same state. */
  readonly holes: RandomState
}

export interface RoundResult {
  /** Null when both topped out on one tick. */
  readonly winner: Side | null
  readonly ticks: number
  readonly pieces: Pair<number>
  readonly attack: Pair<number>
}

/** `ready` is the countdown before a round, and `decided` is the pause after one. */
type RoundStage = 'ready' | 'playing' | 'decided'

export interface VersusState {
  readonly rules: VersusRules
  readonly sides: Pair<SideState>
  readonly stage: RoundStage
  /** The ticks since this stage began. */
  readonly ticks: number
  readonly rounds: readonly RoundResult[]
  /** Deals each round, and draws the holes of timed garbage. */
  readonly random: RandomState
}

/** The left player has the bucket's own letters in the log, and the right player these. */
const RIGHT_LETTERS = {
  [INPUT.left]: 'j',
  [INPUT.right]: 'k',
  [INPUT.down]: 'm',
  [INPUT.leftRepeat]: 'J',
  [INPUT.rightRepeat]: 'K',
  [INPUT.downRepeat]: 'M',
  [INPUT.cw]: 'e',
  [INPUT.ccw]: 'q',
  [INPUT.half]: 'w',
  [INPUT.drop]: 'z',
  [INPUT.hold]: 'g',
} as const satisfies Record<BucketInput, string>

export type VersusInput = BucketInput | (typeof RIGHT_LETTERS)[BucketInput]

/** One player's input, or a number of ticks that pass for both. */
export type VersusAction = VersusInput | number

export function inputFor(side: Side, input: BucketInput): VersusInput {
  return side === 0 ? input : RIGHT_LETTERS[input]
}

export const INPUT_MEANINGS: ReadonlyMap<string, { side: Side; input: BucketInput }> = new Map(
  Object.values(INPUT).flatMap((input) => ([0, 1] as const).map((side) => [inputFor(side, input), { side, input }])),
)

export type VersusEvent =
  | { readonly type: 'bucket'; readonly side: Side; readonly events: readonly BucketEvent[] }
  | { readonly type: 'attacked'; readonly side: Side; readonly cancelled: number; readonly sent: number }
  | { readonly type: 'decided'; readonly winner: Side | null }
  | { readonly type: 'dealt' | 'began' }
  /** The end of the match, as the left player sees it. */
  | { readonly type: Ending }

/** What happened in one bucket. */
export function eventsIn(side: Side, events: readonly VersusEvent[]): BucketEvent[] {
  return events.flatMap((event) => (event.type === 'bucket' && event.side === side ? event.events : []))
}

/** A private copy of the state, which a step changes in place and then returns. */
export type MatchDraft = { -readonly [Key in Exclude<keyof VersusState, 'sides'>]: VersusState[Key] } & {
  sides: [SideState, SideState]
}
