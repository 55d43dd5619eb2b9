// What both processes need to know of a game beyond its rules, which the engine's `Mode` has.

import type { BucketOptions, EventOf, ModeId, ModeOf, RulesOf, StateOf } from '../engine'
import type { Bindings, KeySets } from './bindings'

export interface Race {
  /** The share of the way to the goal. */
  readonly progress: number
  readonly keys: number
  /** Pieces placed with more keys than they needed. */
  readonly faults: number
}

/** `Move` is what a player chooses in one turn: a direction, or where a piece goes. */
export interface GameDescription<M extends ModeId, Move = unknown> {
  readonly id: M
  /** The rules. */
  readonly engine: ModeOf<M>
  /**
   * For a match between two players: the game in whose menu it stands, and whose pad buttons it has. It begins from a
   * set-up panel. It has no undo, hint or autoplay, and its position cannot be edited or copied.
   */
  readonly parent?: ModeId
  /** The variants in the menu, each with its rules under the options in force. */
  readonly variants: Readonly<Record<string, (options: BucketOptions) => RulesOf<M>>>
  /** The rules of a first game, and of the daily game. */
  readonly defaultRules: RulesOf<M>
  /** The rules for New Game after a game with these. Rules typed into a file could give an easy win, so they are reset. */
  nextRules(rules: RulesOf<M>): RulesOf<M>
  /** Records are stored under this, so a released key never changes. */
  variantKey(rules: RulesOf<M>): string
  /** Whether it can be won. Records show a win rate only then. */
  hasGoal(rules: RulesOf<M>): boolean
  /** For a game against the clock, which counts only when it is run to its end. */
  raceProgress?(state: StateOf<M>): Race | null
  /** The player's own, in a game in which they attack. */
  attackPerMinute?(state: StateOf<M>): number | null

  /** Time passes whether or not a key is pressed. */
  readonly hasClock: boolean
  /** The Previews setting changes what the player sees, so it is recorded with the game. */
  readonly hasPreviews?: true
  /** Edit > Copy Game applies. */
  readonly copiesWholeGame: boolean
  /** Whether studying this position with the clock stopped would be help, as in a race that is under way. */
  isSecret?(state: StateOf<M>): boolean
  /** The setting that holds the player's keys. */
  readonly keysSetting: string
  readonly keySets: KeySets
  readonly padButtons?: Bindings

  /** Reads a file's `rules` and `position`, or throws an `InputError`. */
  readPosition(rules: unknown, position: unknown): StateOf<M>
  writePosition(this: void, state: StateOf<M>): object
  /** The board for a small picture: one string for each row, top first. */
  thumbnail(state: StateOf<M>): string[]

  /** The move that a turn's events add up to, if they make one. */
  findMove(events: readonly EventOf<M>[]): Move | undefined
}
