// A controller turns a game's controls, and the time that passes, into engine actions.

import type { ActionOf, EventOf, ModeId, StateOf, Step } from '../../shared/engine'
import type { Control } from '../../shared/games/games'
import type { Settings } from '../../shared/settings/settings'
import type { Timing } from './phase'

export type StepOf<M extends ModeId> = Step<StateOf<M>, EventOf<M>>

export interface Playable<M extends ModeId> {
  readonly state: StateOf<M>
  play(action: ActionOf<M>): StepOf<M>
}

/** The moves whose keys are down, the newest last, and since when. */
export type HeldMoves = ReadonlyMap<Control, number>

/** It plays only between `start` and `stop`, and keeps no timer: its loop wakes it. */
export interface Controller {
  /** When `advanceTo` next has something to do. */
  readonly nextMoment: number
  start(now: number, held: HeldMoves): void
  stop(): void
  advanceTo(now: number): void
  press(move: Control, now: number): void
  release(move: Control, now: number): void
}

export interface GameControls<M extends ModeId> {
  /** The controls that move something. The others pause, hint or read out. */
  readonly moves: readonly Control[]
  /** Moves that repeat while held. One that is already held takes effect when play starts. */
  readonly repeatingMoves?: readonly Control[]
  /** Moves that cannot be taken back, such as a hard drop. A gamepad's diagonal never triggers them. */
  readonly finalMoves?: readonly Control[]
  getTiming(state: StateOf<M>): Timing
  createController(game: Playable<M>, settings: () => Settings): Controller
}
