// The state of a bucket game at one tick, and its actions and events.

import type { Scripted } from '../log'
import type { Ending } from '../mode'
import type { RandomState } from '../random'
import type { Field } from './field'
import type { Press } from './finesse'
import type { Piece, PieceType } from './pieces'
import type { Spin } from './rotation'
import type { BucketRules } from './rules'
import type { Award, Streaks } from './score'

/** The piece in play, with its timers. */
export interface FallingPiece extends Piece {
  /** Time that has passed towards falling the next row, in millionths of a tick. */
  readonly fall: number
  /** Ticks of the lock delay that have passed. */
  readonly rest: number
  /** How often a move may still restart the lock delay. */
  readonly restarts: number
  /** Whether it has rested on something since it reached its lowest row. */
  readonly touched: boolean
  readonly lowest: number
  /** What it would count as if it locked now. */
  readonly spin: Spin
  /** Presses that finesse counts. */
  readonly presses: number
  /** It came into play through hold, so hold cannot be used again. */
  readonly swapped: boolean
}

/** The garbage of one attack, waiting to rise. */
export interface Attack {
  readonly rows: number
  readonly hole: number
  /** The tick on which it was sent. */
  readonly sentAt: number
}

interface SurvivalState {
  /** Oldest first. */
  readonly waiting: readonly Attack[]
  /** The tick on which more garbage is sent. */
  readonly nextAt: number
  /** The total attack of the player's clears, whether or not it cancelled anything. */
  readonly attack: number
  /** Garbage has its own generator, so that one seed gives the same pieces and garbage however the game is played. */
  readonly random: RandomState
}

export interface BucketState extends Streaks {
  readonly rules: BucketRules
  readonly field: Field
  /** Null once the game is over. */
  readonly piece: FallingPiece | null
  /** The pieces dealt and not yet played. Only the first `rules.previews` are the player's to see. */
  readonly queue: readonly PieceType[]
  readonly held: PieceType | null
  /** The hole of each garbage row that has yet to rise. */
  readonly garbage: readonly number[]
  /** Only in Survival. */
  readonly survival?: SurvivalState
  readonly score: number
  readonly lines: number
  readonly ticks: number
  readonly pieces: number
  /** Only in an imported game: how many pieces were placed elsewhere, and so took no time here. */
  readonly importedPieces?: number
  readonly keys: number
  readonly faults: number
  /** In a race for lines, the tick at which each ten were reached. */
  readonly splits: readonly number[]
  /** How many pieces had been placed when the goal was reached. */
  readonly wonAt: number | null
  readonly random: RandomState
}

/** Each input's letter in the log. A repeat is a step made by a key that is still held. */
export const INPUT = {
  left: 'l',
  right: 'r',
  down: 'd',
  leftRepeat: 'L',
  rightRepeat: 'R',
  downRepeat: 'D',
  cw: 'c',
  ccw: 'a',
  half: 'f',
  drop: 'x',
  hold: 'h',
} as const

export type BucketInput = (typeof INPUT)[keyof typeof INPUT]

/** An input, a scripted action of an imported game, or a number of ticks that pass. */
export type BucketAction = BucketInput | Scripted<'p' | 'x' | 'h'> | number

export function isBucketInput(action: BucketAction): action is BucketInput {
  return typeof action === 'string' && action.length === 1
}

export type BucketEvent =
  | { readonly type: 'shifted' | 'turned' | 'fell' | 'held' | Ending }
  | { readonly type: 'dropped'; readonly from: Piece; readonly to: Piece }
  | { readonly type: 'locked'; readonly piece: Piece; readonly award: Award; readonly byDrop: boolean }
  | { readonly type: 'cleared'; readonly rows: readonly number[] }
  | { readonly type: 'fault'; readonly piece: Piece; readonly used: number; readonly fewest: readonly Press[] }
  | { readonly type: 'incoming'; readonly rows: number }
  | { readonly type: 'rose'; readonly rows: number }
  | { readonly type: 'levelled'; readonly level: number }
  | { readonly type: 'spawned'; readonly shape: PieceType }

/** A private copy of the state, which a step changes in place and then returns. */
export type BucketDraft = { -readonly [Key in keyof BucketState]: BucketState[Key] }
