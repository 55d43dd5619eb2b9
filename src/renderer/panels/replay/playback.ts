// Plays a game's log on a board of its own. It works on a copy, so nothing done here can change the game.

import { type ActionOf, History, type ModeId, MODES, type StateOf } from '../../../shared/engine'
import type { Game } from '../../../shared/game'
import type { Board } from '../../boards/board'
import { createBoard } from '../../boards/boards'
import { TICK_MS } from '../../input/handling'

/** How long an input is shown at normal speed. The bucket's log carries its own timing. */
const INPUT_MS: Record<ModeId, number> = { '1024': 320, bucket: 0 }
const LONGEST_FRAME_MS = 100

export class Playback<M extends ModeId> {
  readonly history: History<M>
  readonly board: Board<M>
  /** The last turn that can be sought: the game as it stands. */
  readonly end: number
  turn = 0
  speed = 1
  onChange: () => void = () => {}
  readonly #mode: M
  #state: StateOf<M>
  /** What is left of the turn being played. */
  #pending: ActionOf<M>[] = []
  #frame: number | undefined

  constructor({ mode, position, history }: Game<M>) {
    this.#mode = mode
    this.history = new History(mode, position, history)
    this.end = history.cursor
    this.#state = this.history.start
    this.board = createBoard(mode, this.#state)
  }

  get isPlaying(): boolean {
    return this.#frame !== undefined
  }

  get isAtTurnStart(): boolean {
    return this.#pending.length === 0
  }

  get state(): StateOf<M> {
    return this.#state
  }

  seek(turn: number): void {
    this.turn = Math.max(0, Math.min(turn, this.end))
    this.#pending = []
    this.#state = this.history.stateBefore(this.turn)
    this.board.show(this.#state)
    this.pause()
  }

  /** One whole turn on, shown happening. */
  stepForward(): void {
    const next = Math.min(this.turn + 1, this.end)
    while (this.turn < next) this.#advance(Infinity)
    this.pause()
  }

  play(): void {
    if (this.turn === this.end) this.seek(0)
    let last = performance.now()
    let dueMs = 0
    const onFrame = (now: number): void => {
      const { turn } = this
      dueMs += Math.min(Math.max(0, now - last), LONGEST_FRAME_MS) * this.speed
      last = now
      while (dueMs > 0 && this.turn < this.end) dueMs -= this.#advance(Math.ceil(dueMs / TICK_MS))
      this.#frame = this.turn < this.end ? requestAnimationFrame(onFrame) : undefined
      if (this.turn !== turn || !this.isPlaying) this.onChange()
    }
    this.#frame = requestAnimationFrame(onFrame)
    this.onChange()
  }

  pause(): void {
    if (this.#frame !== undefined) cancelAnimationFrame(this.#frame)
    this.#frame = undefined
    this.onChange()
  }

  /** Plays the next input, or at most so many ticks of the next wait. Gives the time that stands for. */
  #advance(mostTicks: number): number {
    if (this.#pending.length === 0) this.#pending = this.history.actionsOf(this.turn)
    let action = this.#pending.shift()
    if (typeof action === 'number' && action > mostTicks) {
      this.#pending.unshift((action - mostTicks) as ActionOf<M>)
      action = mostTicks as ActionOf<M>
    }
    if (action !== undefined) {
      const step = MODES[this.#mode].step(this.#state, action)
      this.board.show((this.#state = step.state), step.events)
    }
    if (this.#pending.length === 0) this.turn++
    return typeof action === 'number' ? action * TICK_MS : INPUT_MS[this.#mode]
  }
}
