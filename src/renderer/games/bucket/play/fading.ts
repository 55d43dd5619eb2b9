// A stack that fades from sight. It goes by the game's own clock, so a pause neither hides nor shows any of it.

import {
  type BucketEvent,
  type BucketState,
  type Field,
  pieceCells,
  TICKS_PER_SECOND,
  WIDTH,
} from '../../../../shared/engine'

export type Visibility = 'seen' | 'fading' | 'gone'

const FADES_AT = 3 * TICKS_PER_SECOND
const GONE_AT = 4 * TICKS_PER_SECOND

export class Fading {
  /** The tick at which each cell landed. One that was not seen landing, as after an undo, dates from the start. */
  #landed: (number[] | undefined)[] = []
  #field: Field | undefined

  follow({ field, ticks }: BucketState, events: readonly BucketEvent[] | undefined): void {
    if (!events && field !== this.#field) this.#landed = []
    this.#field = field
    for (const event of events ?? []) {
      if (event.type === 'locked') for (const [x, y] of pieceCells(event.piece)) (this.#landed[y] ??= [])[x] = ticks
      if (event.type === 'cleared') for (const y of event.rows.toReversed()) this.#landed.splice(y, 1)
      if (event.type === 'rose')
        this.#landed.unshift(...Array.from({ length: event.rows }, () => Array<number>(WIDTH).fill(ticks)))
    }
  }

  /** The end of the game shows all. */
  getVisibility({ ticks, piece }: BucketState, x: number, y: number): Visibility {
    const age = ticks - (this.#landed[y]?.[x] ?? 0)
    return !piece || age < FADES_AT ? 'seen' : age < GONE_AT ? 'fading' : 'gone'
  }
}
