import { type ActionOf, History, type ModeId, type StateOf } from '../../shared/engine'
import type { StepOf } from './controller'
import type { LoopGame } from './game-loop'

/** A position to try something on. Nothing is stored and nothing counts. */
export class ScratchGame<M extends ModeId> implements LoopGame<M> {
  readonly mode: M
  readonly history: History<M>
  readonly #stopsClock: boolean

  /** With `stopsClock` no time passes, so nothing moves but by a key. */
  constructor(mode: M, start: StateOf<M>, stopsClock = false) {
    this.#stopsClock = stopsClock
    this.mode = mode
    this.history = new History(mode, start)
  }

  play(action: ActionOf<M>): StepOf<M> {
    if (this.#stopsClock && typeof action === 'number') return { state: this.history.state, events: [] }
    return this.history.play(action)
  }

  undoOrRedo(by: -1 | 1): boolean {
    return this.history.undoOrRedo(by)
  }
}
