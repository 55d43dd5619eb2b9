// Keeps a tune going, a bar at a time, at the danger of the moment. It has no DOM, and at rest it has no timer.

import type { Cancel, Clock } from '../../play/clock'
import { arrange, type Arranged, levelAfter } from './arrange'
import type { Tune } from './tune'

export interface Band {
  /** Plays a bar after the one before. Gives the seconds from now until the next is due. */
  queue(bar: Arranged): Promise<number>
  /** Fades out, and forgets what was queued. */
  hush(): void
}

/** A bar is settled this long before it is heard: time to work it out on a busy machine, and no more. */
const AHEAD_SECONDS = 0.6

export class Conductor {
  readonly #band: Band
  readonly #clock: Clock
  #tune: Tune | undefined
  #danger = (): number => 0
  #bar = 0
  #level = 0
  /** There is one from each start to the rest that follows. */
  #run: { cancel?: Cancel } | undefined

  constructor(band: Band, clock: Clock) {
    this.#band = band
    this.#clock = clock
  }

  /** A tune goes on from where it was, and another begins at its beginning. */
  play(tune: Tune, danger: () => number): void {
    this.#danger = danger
    if (tune !== this.#tune) {
      this.rest()
      this.#tune = tune
      this.#bar = 0
    }
    if (this.#run) return
    this.#level = 0
    this.#run = {}
    void this.#playBar(tune)
  }

  rest(): void {
    if (!this.#run) return
    this.#run.cancel?.()
    this.#run = undefined
    this.#band.hush()
  }

  async #playBar(tune: Tune): Promise<void> {
    const run = this.#run
    this.#level = levelAfter(this.#level, this.#danger(), tune)
    const seconds = await this.#band.queue(arrange(tune, this.#bar++, this.#level))
    if (run && run === this.#run)
      run.cancel = this.#clock.after(1000 * (seconds - AHEAD_SECONDS), () => void this.#playBar(tune))
  }
}
