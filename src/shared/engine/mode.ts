// A mode is the interface to one game's rules: how a game starts, and what an action does to a state.
// History, saving, replay and records use only this interface.

export type Ending = 'won' | 'lost'

export interface Step<State, Event> {
  /** The same object as before if the action did nothing. */
  readonly state: State
  readonly events: readonly Event[]
}

/** Where a game stands, in the terms that records use. */
export interface Standing {
  /** Points. In Survival it is the milliseconds survived, and in a match the left player's rounds. */
  readonly score: number
  /** The largest tile, the lines cleared or, in a match, the right player's rounds. */
  readonly peak: number
  /** Slides made, or pieces placed. */
  readonly turns: number
  /** A win stays a win when the player keeps going and then runs out of room. */
  readonly ending: Ending | null
  /** True when no action is possible any more. */
  readonly over: boolean
  /** Time on the game's own clock, for a mode that has one. */
  readonly clockMs: number | null
  /** The clock in milliseconds at each split passed. */
  readonly splits: readonly number[]
}

/** A letter for an input, or a number of ticks that pass. The log is these written one after another. */
export type Token = string | number

/** What makes a result better: more points, a shorter time to the goal, or a longer time survived. */
export type RankedBy = 'score' | 'time' | 'duration'

export interface Mode<Rules, State, Action extends Token, Event> {
  start(rules: Rules, seed: number): State
  step(state: State, action: Action): Step<State, Event>
  standing(state: State): Standing
  /** Whether a step completed a turn, which is what one undo takes back. */
  endsTurn(events: readonly Event[]): boolean
  /** Whether one undo takes back this action alone, without the turn before it. Hold is such an action. */
  undoesAlone?(action: Action): boolean
  /** Whether a replayed state agrees with the stored one. By default they must be equal. */
  matchesStored?(replayed: State, stored: State): boolean
  isAction(token: Token): token is Action
  rankedBy(rules: Rules): RankedBy
}
