// Plays a game's log back. It works on a copy, so nothing done here can change the game.

import { type ActionOf, type EventOf, History, type ModeId, type ModeOf, type StateOf } from '../../shared/engine'
import { findDescription, type Game } from '../../shared/save/game'
import { type Cancel, type Clock, TICK_MS } from './clock'

export interface PlaybackOptions<M extends ModeId> {
  readonly clock: Clock
  /** How long an input is shown at normal speed. */
  readonly inputMs: number
  /** Without events, the state is shown at once. */
  readonly show: (state: StateOf<M>, events?: readonly EventOf<M>[]) => void
}

/** For a turn with no time in its log, as in an imported bucket game. */
const UNTIMED_INPUT_MS = 300
const LONGEST_FRAME_MS = 100
const SEEK_CHUNK_MS = 12

export class Playback<M extends ModeId> {
  readonly history: History<M>
  /** The last turn of the replay. */
  readonly end: number
  turn = 0
  speed = 1
  onChange: () => void = () => {}
  readonly #engine: ModeOf<M>
  readonly #parts: PlaybackOptions<M>
  #state: StateOf<M>
  /** What is left of the turn being played. */
  #pending: ActionOf<M>[] = []
  #inputMs = 0
  #cancelFrame: Cancel | undefined
  #cancelSeek: Cancel | undefined

  constructor({ mode, position, history }: Game<M>, parts: PlaybackOptions<M>) {
    this.#parts = parts
    this.#engine = findDescription({ mode }).engine
    this.history = new History(mode, position, history)
    this.end = history.cursor
    this.#state = this.history.start
  }

  get isPlaying(): boolean {
    return this.#cancelFrame !== undefined
  }

  get isAtTurnStart(): boolean {
    return this.#pending.length === 0
  }

  get state(): StateOf<M> {
    return this.#state
  }

  /** A distant turn is reached in one chunk of work a frame, so the page stays responsive and the slider shows progress. */
  seek(turn: number): void {
    const { clock } = this.#parts
    const target = Math.max(0, Math.min(turn, this.end))
    const until = clock.now() + SEEK_CHUNK_MS
    let isFar = true
    while (isFar && clock.now() < until) isFar = this.history.replayTowards(target)
    this.turn = isFar ? Math.min(target, this.history.turnsReplayed) : target
    this.#pending = []
    this.#state = this.history.stateBefore(this.turn)
    this.#parts.show(this.#state)
    this.pause()
    if (this.turn < target) this.#cancelSeek = clock.nextFrame(() => this.seek(target))
  }

  /** Plays one whole turn, with animation. */
  stepForward(): void {
    const next = Math.min(this.turn + 1, this.end)
    while (this.turn < next) this.#advance(Infinity)
    this.pause()
  }

  play(): void {
    this.#cancelSeek?.()
    if (this.turn === this.end) this.seek(0)
    const { clock } = this.#parts
    let last = clock.now()
    let dueMs = 0
    const onFrame = (now: number): void => {
      const { turn } = this
      dueMs += Math.min(Math.max(0, now - last), LONGEST_FRAME_MS) * this.speed
      last = now
      while (dueMs > 0 && this.turn < this.end) dueMs -= this.#advance(Math.ceil(dueMs / TICK_MS))
      this.#cancelFrame = this.turn < this.end ? clock.nextFrame(onFrame) : undefined
      if (this.turn !== turn || !this.isPlaying) this.onChange()
    }
    this.#cancelFrame = clock.nextFrame(onFrame)
    this.onChange()
  }

  pause(): void {
    this.#cancelSeek?.()
    this.#cancelFrame?.()
    this.#cancelFrame = undefined
    this.onChange()
  }

  /** Plays the next input, or up to `mostTicks` of the next wait. Returns how many milliseconds that represents. */
  #advance(mostTicks: number): number {
    if (this.#pending.length === 0) {
      this.#pending = this.history.actionsInTurn(this.turn)
      const isTimed = this.#pending.some((action) => typeof action === 'number')
      this.#inputMs = this.#parts.inputMs || (isTimed ? 0 : UNTIMED_INPUT_MS)
    }
    let action = this.#pending.shift()
    if (typeof action === 'number' && action > mostTicks) {
      this.#pending.unshift((action - mostTicks) as ActionOf<M>)
      action = mostTicks as ActionOf<M>
    }
    if (action !== undefined) {
      const step = this.#engine.step(this.#state, action)
      this.#parts.show((this.#state = step.state), step.events)
    }
    if (this.#pending.length === 0) this.turn++
    return typeof action === 'number' ? action * TICK_MS : this.#inputMs
  }
}
