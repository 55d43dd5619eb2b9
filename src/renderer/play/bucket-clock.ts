// Runs the bucket in real time. It wakes by timer rather than every frame: with no frame under way, the one that
// answers a key can begin at once.

import { BucketInput, type MoveKey, type Playable } from '../input/handling'
import { settings } from '../preferences'

export class BucketClock {
  readonly #input: BucketInput
  #timer: number | undefined

  constructor(game: Playable) {
    this.#input = new BucketInput(game, settings)
  }

  get isRunning(): boolean {
    return this.#input.nextMoment < Infinity
  }

  start(now = performance.now()): void {
    this.#input.start(now)
    this.#wakeLater()
  }

  stop(): void {
    this.#input.stop()
    clearTimeout(this.#timer)
  }

  press(key: MoveKey, time: number): void {
    this.#input.press(key, time)
    this.#wakeLater()
  }

  release(key: MoveKey, time: number): void {
    this.#input.release(key, time)
    this.#wakeLater()
  }

  #wakeLater(): void {
    clearTimeout(this.#timer)
    if (!this.isRunning) return
    const wake = (): void => {
      this.#input.advanceTo(performance.now())
      this.#wakeLater()
    }
    this.#timer = window.setTimeout(wake, Math.ceil(this.#input.nextMoment - performance.now()))
  }
}
