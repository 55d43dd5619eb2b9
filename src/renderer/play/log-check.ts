// A game opens at its stored position at once. Its log is then replayed in short chunks, to check that it leads to that
// position and to make the checkpoints that keep undo fast.

import type { History, ModeId } from '../../shared/engine'

const IDLE_CHUNK_MS = 4
/** When the player is waiting for it. */
const URGENT_CHUNK_MS = 12

export class LogCheck<M extends ModeId> {
  readonly #history: History<M>
  readonly #onUnsound: () => void
  #steps: Generator<void, boolean> | undefined

  constructor(history: History<M>, onUnsound: () => void) {
    this.#history = history
    this.#onUnsound = onUnsound
    this.#steps = history.check()
  }

  /** From 0 to 1. */
  get progress(): number {
    return this.#steps ? Math.min(1, this.#history.turnsReplayed / (this.#history.cursor || 1)) : 1
  }

  /** Works for one chunk of time, which is enough for most games. Returns true when the check is complete. */
  runFor(chunkMs = URGENT_CHUNK_MS): boolean {
    const until = performance.now() + chunkMs
    while (this.#steps) {
      const next = this.#steps.next()
      if (next.done) this.#steps = undefined
      if (next.value === false) this.#onUnsound()
      if (performance.now() >= until) break
    }
    return !this.#steps
  }

  runInBackground(onDone: () => void): void {
    if (this.runFor(IDLE_CHUNK_MS)) onDone()
    else setTimeout(() => this.runInBackground(onDone), IDLE_CHUNK_MS)
  }
}
