// Decides when the computer's bucket is drawn. After any frame, Chromium paces frames for about 40 ms, and a key that
// comes then has to wait. So while the player is pressing keys, the computer is drawn just after one of them.

import type { Cancel, Clock } from '../../../play/clock'

const MIN_GAP_MS = 130
/** By then the frame that answers the key is on screen. */
const AFTER_KEY_MS = 10
/** A player who has pressed nothing for this long is thinking, and is not waited for. */
const NEXT_KEY_MS = 400

export class DrawTimer {
  readonly #clock: Clock
  readonly #draw: () => void
  #drawnAt = -Infinity
  #keyAt = -Infinity
  #due: { at: number; cancel: Cancel } | undefined

  constructor(clock: Clock, draw: () => void) {
    this.#clock = clock
    this.#draw = draw
  }

  /** There is something new to draw. */
  request(): void {
    this.#drawBy(this.#keyAt + NEXT_KEY_MS)
  }

  noteKey(): void {
    this.#keyAt = this.#clock.now()
    if (this.#due) this.#drawBy(this.#keyAt + AFTER_KEY_MS)
  }

  #drawBy(time: number): void {
    const at = Math.max(time, this.#drawnAt + MIN_GAP_MS, this.#clock.now())
    if (this.#due && this.#due.at <= at) return
    this.#due?.cancel()
    const cancel = this.#clock.after(at - this.#clock.now(), () => {
      this.#due = undefined
      this.#drawnAt = this.#clock.now()
      this.#draw()
    })
    this.#due = { at, cancel }
  }
}
