// Tracks which keys or buttons are holding each control down, and who received the press.

import type { Control } from '../../shared/games/games'

export interface InputTarget {
  press(control: Control, time: number): void
  release(control: Control, time: number): void
}

/** A control that several keys hold is released with the last of them. The release goes to the target of the press. */
export class HeldInputs {
  readonly #held = new Map<string, { target: InputTarget; control: Control }>()

  press(input: string, target: InputTarget, control: Control, time: number): void {
    this.#held.set(input, { target, control })
    target.press(control, time)
  }

  release(input: string, time: number): void {
    const released = this.#held.get(input)
    this.#held.delete(input)
    if (!released || [...this.#held.values()].some(({ control }) => control === released.control)) return
    released.target.release(released.control, time)
  }

  releaseAll(time: number): void {
    for (const input of this.#held.keys()) this.release(input, time)
  }
}
