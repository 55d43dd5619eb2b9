// A mode is one game's rules, seen from outside: how it starts, and what an action does to a state.
// History, saving, replay and records are written against this and know nothing else of either game.

export type Ending = 'won' | 'lost'

export interface Step<State, Event> {
  /** The very same object as before when the action did nothing. */
  readonly state: State
  readonly events: readonly Event[]
}

/** Where a game stands, in the terms that records use. */
export interface Standing {
  /** Points or, in a match, the left player's rounds. */
  readonly score: number
  /** The largest tile, the lines cleared or, in a match, the right player's rounds. */
  readonly peak: number
  /** Slides made, or shapes placed. */
  readonly turns: number
  /** A win stays a win when the player keeps going and then runs out of room. */
  readonly ending: Ending | null
  /** No action does anything any more. */
  readonly over: boolean
  /** Time on the game's own clock, for a mode that has one. */
  readonly clockMs: number | null
  /** The clock in milliseconds at each split passed. */
  readonly splits: readonly number[]
}

/** A letter for an input, or a number of ticks that pass. The log is these written one after another. */
export type Token = string | number

export interface Mode<Rules, State, Action extends Token, Event> {
  start(rules: Rules, seed: number): State
  step(state: State, action: Action): Step<State, Event>
  standing(state: State): Standing
  /** Whether a step completed a turn, which is what one undo takes back. */
  endsTurn(events: readonly Event[]): boolean
  /** Whether an action within a turn is a choice of its own, which an undo takes back before any earlier turn. */
  undoesAlone?(action: Action): boolean
  /** Whether a replayed state is the one that was stored. Without this, they must be equal. */
  matchesStored?(replayed: State, stored: State): boolean
  isAction(token: Token): token is Action
  /** What makes one result better than another under these rules. */
  rankedBy(rules: Rules): 'score' | 'time'
}
