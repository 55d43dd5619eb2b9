// How a game is played: what turns its controls, and the time that passes, into the engine's actions.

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
  /** The controls that play, as against those that pause, hint or read out. */
  readonly moves: readonly Control[]
  /** Those that go on while held, and so take effect as play begins. */
  readonly repeatingMoves?: readonly Control[]
  /** Those that a slip of the thumb must never set off. */
  readonly finalMoves?: readonly Control[]
  getTiming(state: StateOf<M>): Timing
  createController(game: Playable<M>, settings: () => Settings): Controller
}
