// Ignores play keys after a card appears, until they have been quiet for a moment, so that nobody chooses by accident.

import type { Cancel, Clock } from '../play/clock'

const QUIET_MS = 700

export class InputGuard {
  readonly #clock: Clock
  readonly #isKeyDown: () => boolean
  readonly #onChange: (isAwaited: boolean) => void
  #cancel: Cancel | undefined

  constructor(clock: Clock, isKeyDown: () => boolean, onChange: (isAwaited: boolean) => void) {
    this.#clock = clock
    this.#isKeyDown = isKeyDown
    this.#onChange = onChange
  }

  start(): void {
    this.#cancel?.()
    this.#cancel = this.#clock.after(QUIET_MS, () => (this.#isKeyDown() ? this.start() : this.stop()))
    this.#onChange(true)
  }

  /** Restarts the wait if the guard is on. Returns whether it is on. */
  extend(): boolean {
    if (this.#cancel) this.start()
    return this.#cancel !== undefined
  }

  stop(): void {
    this.#cancel?.()
    this.#cancel = undefined
    this.#onChange(false)
  }
}
