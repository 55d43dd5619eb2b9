// Plays a tune one bar at a time, each arranged for the current danger. It uses no DOM, and no timer while stopped.

import type { Cancel, Clock } from '../../play/clock'
import { arrange, type ArrangedBar, nextDangerLevel } from './arrange'
import type { Tune } from './tune'

export interface MusicOutput {
  /** Queues a bar after the previous one. Returns the seconds until the next bar is due. */
  queue(bar: ArrangedBar): Promise<number>
  /** Fades out, and forgets what was queued. */
  fadeOut(): void
}

/** A bar is arranged this long before it plays, which is just enough on a busy machine. */
const AHEAD_SECONDS = 0.6

export class Sequencer {
  readonly #output: MusicOutput
  readonly #clock: Clock
  #tune: Tune | undefined
  #danger = (): number => 0
  #bar = 0
  #level = 0
  /** A new object for each start, so that a bar queued before a stop can be told apart. */
  #run: { cancel?: Cancel } | undefined

  constructor(output: MusicOutput, clock: Clock) {
    this.#output = output
    this.#clock = clock
  }

  /** The same tune continues where it stopped. Another tune starts from its first bar. */
  play(tune: Tune, danger: () => number): void {
    this.#danger = danger
    if (tune !== this.#tune) {
      this.stop()
      this.#tune = tune
      this.#bar = 0
    }
    if (this.#run) return
    this.#level = 0
    this.#run = {}
    void this.#playBar(tune)
  }

  stop(): void {
    if (!this.#run) return
    this.#run.cancel?.()
    this.#run = undefined
    this.#output.fadeOut()
  }

  async #playBar(tune: Tune): Promise<void> {
    const run = this.#run
    this.#level = nextDangerLevel(this.#level, this.#danger(), tune)
    const seconds = await this.#output.queue(arrange(tune, this.#bar++, this.#level))
    if (run && run === this.#run)
      run.cancel = this.#clock.after(1000 * (seconds - AHEAD_SECONDS), () => void this.#playBar(tune))
  }
}
