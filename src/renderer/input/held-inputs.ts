// Whoever takes the controls just now, and which keys or buttons are holding them down.

import type { Control } from '../../shared/games/games'

export interface InputTarget {
  press(control: Control, time: number): void
  release(control: Control, time: number): void
}

/** A control that several keys hold is released with the last of them, and by the player that it was pressed for. */
export class HeldInputs {
  readonly #held = new Map<string, { player: InputTarget; control: Control }>()

  press(input: string, player: InputTarget, control: Control, time: number): void {
    this.#held.set(input, { player, control })
    player.press(control, time)
  }

  release(input: string, time: number): void {
    const gone = this.#held.get(input)
    this.#held.delete(input)
    if (!gone || [...this.#held.values()].some(({ control }) => control === gone.control)) return
    gone.player.release(gone.control, time)
  }

  releaseAll(time: number): void {
    for (const input of this.#held.keys()) this.release(input, time)
  }
}
