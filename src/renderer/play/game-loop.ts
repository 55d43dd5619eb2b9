// Runs one game, with no DOM: a phase, a controller and the timer that drives them. Keys, a gamepad, autoplay or a
// lesson send it input, and it notifies its view. The stage and every playable board in a panel have one.

import type { ActionOf, History, ModeId, StateOf } from '../../shared/engine'
import type { Control } from '../../shared/games/games'
import type { Settings } from '../../shared/settings/settings'
import type { Cancel, Clock } from './clock'
import type { Controller, GameControls, StepOf } from './controller'
import { nextPhase, type Phase, type PhaseEvent, type Situation } from './phase'

/** A `Session`, which is stored, or a `ScratchGame`, which is not. */
export interface LoopGame<M extends ModeId> {
  readonly mode: M
  readonly history: History<M>
  play(action: ActionOf<M>, isAutoplayed: boolean): StepOf<M>
  /** Undo is −1 and redo is 1. Returns false if there is no turn to go to. */
  undoOrRedo(by: -1 | 1): boolean
}

export interface LoopView<M extends ModeId> {
  /** Also for an action that did nothing. */
  onStep(step: StepOf<M>, action: ActionOf<M>, before: StateOf<M>): void
  /** The state changed without a step to animate, as after an undo. */
  onJump(): void
  onPhase?(phase: Phase, cause: PhaseEvent, before: Phase): void
  onCountdown?(number: number): void
}

export interface LoopOptions<M extends ModeId> {
  readonly game: LoopGame<M>
  readonly controls: GameControls<M>
  readonly clock: Clock
  readonly settings: () => Settings
  readonly view: LoopView<M>
  /** Share this between one game's loop and the next, so that a key held across a restart stays held. */
  readonly held?: Map<Control, number>
}

const COUNT_FROM = 3
const COUNT_STEP_MS = 400

export function endsGame<M extends ModeId>({ events }: StepOf<M>): boolean {
  return events.some(({ type }) => type === 'won' || type === 'lost')
}

export class GameLoop<M extends ModeId = ModeId> {
  readonly game: LoopGame<M>
  readonly clock: Clock
  readonly #controls: GameControls<M>
  readonly #controller: Controller
  readonly #view: LoopView<M>
  readonly #held: Map<Control, number>
  #phase: Phase = 'waiting'
  #phaseEnd: AbortController | undefined
  #cancelTimer: Cancel | undefined

  constructor({ game, controls, clock, settings, view, held = new Map() }: LoopOptions<M>) {
    this.game = game
    this.clock = clock
    this.#controls = controls
    this.#view = view
    this.#held = held
    this.#controller = controls.createController(this, settings)
  }

  get state(): StateOf<M> {
    return this.game.history.state
  }

  get phase(): Phase {
    return this.#phase
  }

  /** Aborts when the current phase ends. */
  get phaseSignal(): AbortSignal {
    return (this.#phaseEnd ??= new AbortController()).signal
  }

  get situation(): Situation {
    const { history } = this.game
    const { over, turns } = history.engine.standing(this.state)
    return {
      ...this.#controls.getTiming(this.state),
      isOver: over,
      isAtEnding: over || ('wonAt' in this.state && this.state.wonAt === turns && turns > 0),
      canRedo: history.canRedo,
    }
  }

  get isAnyMoveHeld(): boolean {
    return this.#held.size > 0
  }

  isMove(control: Control): boolean {
    return this.#controls.moves.includes(control)
  }

  dispatch(event: PhaseEvent, time = this.clock.now()): void {
    if (event === 'away') this.#held.clear()
    const before = this.#phase
    const phase = nextPhase(before, event, this.situation)
    if (!phase) return
    this.#phase = phase
    this.#phaseEnd?.abort()
    this.#phaseEnd = undefined
    this.#cancelTimer?.()
    if (phase !== 'playing') this.#controller.stop()
    if (before === 'autoplay') this.#view.onJump()
    this.#view.onPhase?.(phase, event, before)
    if (phase === 'counting') this.#count(COUNT_FROM)
    if (phase === 'playing') this.#drive(() => this.#controller.start(time, this.#held))
    // Without a countdown, a key that is already held starts play.
    const isAsked = (event === 'begun' || event === 'resume') && phase === 'waiting' && !this.game.history.canRedo
    if (isAsked && this.#controls.repeatingMoves?.some((move) => this.#held.has(move))) this.dispatch('move', time)
  }

  press(control: Control, time: number): void {
    if (!this.isMove(control)) return
    this.dispatch('move', time)
    this.#held.delete(control)
    this.#held.set(control, time)
    if (this.#phase === 'playing') this.#drive(() => this.#controller.press(control, time))
  }

  release(control: Control, time: number): void {
    if (this.#held.delete(control) && this.#phase === 'playing' && this.isMove(control))
      this.#drive(() => this.#controller.release(control, time))
  }

  /** For the controller, and for a driver that has actions rather than keys. */
  play(action: ActionOf<M>): StepOf<M> {
    const before = this.state
    const step = this.game.play(action, this.#phase === 'autoplay')
    this.#view.onStep(step, action, before)
    return this.#endIfDone(step)
  }

  /** For autoplay at full speed, which calls `redraw` once a frame. */
  playWithoutDrawing(action: ActionOf<M>): void {
    this.#endIfDone(this.game.play(action, this.#phase === 'autoplay'))
  }

  redraw(): void {
    this.#view.onJump()
  }

  /** Returns false if there is no turn to go to. */
  undoOrRedo(by: -1 | 1): boolean {
    if (this.#phase === 'autoplay') this.dispatch('standBy')
    if (this.#phase === 'closed' || !this.game.undoOrRedo(by)) return false
    this.#view.onJump()
    this.dispatch('undoneOrRedone')
    return true
  }

  #endIfDone(step: StepOf<M>): StepOf<M> {
    if (endsGame(step)) this.dispatch('end')
    return step
  }

  #count(number: number): void {
    if (number === 0) return this.dispatch('countedDown')
    this.#view.onCountdown?.(number)
    this.#cancelTimer = this.clock.after(COUNT_STEP_MS, () => this.#count(number - 1))
  }

  /** Wakes by timer, not every frame. With no frame in progress, the frame that answers a key can start at once. */
  #drive(work: () => void): void {
    work()
    if (this.#phase !== 'playing') return
    this.#cancelTimer?.()
    const wait = Math.ceil(this.#controller.nextMoment - this.clock.now())
    const wake = (): void => this.#drive(() => this.#controller.advanceTo(this.clock.now()))
    if (wait < Infinity) this.#cancelTimer = this.clock.after(wait, wake)
  }
}
