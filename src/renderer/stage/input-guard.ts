// A player who is still playing when a card appears must not choose from it by accident, however long they go on.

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

  /** Begins the wait again, if there is one. Gives whether there is. */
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
