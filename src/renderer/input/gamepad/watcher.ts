// Compares each poll of the gamepads with the last, and reports presses, releases and unpluggings.

import { type PadInputs, PadReader, type PadState } from './reader'

export interface PadListener {
  /** Whether the input does what cannot be taken back, such as a hard drop. A diagonal never triggers it. */
  isFinal(input: string, pad: number): boolean
  press(input: string, pad: number, time: number): void
  release(input: string, pad: number, time: number): void
  unplugged(pad: number): void
}

/** The two directions of a diagonal may be pressed up to this long apart. */
const SETTLE_MS = 30

interface WatchedPad {
  readonly reader: PadReader
  down: PadInputs
  /** Directions with a final move that may still become diagonals, and when each was pressed. */
  readonly settling: Map<string, number>
}

export class PadWatcher {
  readonly #listener: PadListener
  readonly #pads = new Map<number, WatchedPad>()

  constructor(listener: PadListener) {
    this.#listener = listener
  }

  update(pads: readonly PadState[], now: number): void {
    for (const [index, watched] of this.#pads) {
      if (pads.some((pad) => pad.index === index)) continue
      this.#pads.delete(index)
      for (const input of watched.down.keys()) this.#listener.release(input, index, now)
      this.#listener.unplugged(index)
    }
    for (const pad of pads) this.#readChanges(pad, this.#pads.get(pad.index) ?? this.#addPad(pad), now)
  }

  #addPad(pad: PadState): WatchedPad {
    const reader = new PadReader()
    // An axis that is off centre from the first is most likely a trigger at rest.
    const resting = [...reader.read(pad)].filter(([input]) => input.startsWith('axis'))
    const watched = { reader, down: new Map(resting), settling: new Map() }
    this.#pads.set(pad.index, watched)
    return watched
  }

  #readChanges(pad: PadState, watched: WatchedPad, now: number): void {
    const { down: before, settling } = watched
    const down = (watched.down = watched.reader.read(pad))
    const listener = this.#listener
    for (const [input, since] of settling) {
      const isTap = !down.has(input)
      // A stick that has rolled on to another direction was not tapped.
      const hasRolled = isTap && [...down].some(([other, kind]) => kind !== 'button' && !before.has(other))
      if (!isTap && down.get(input) === 'straight' && now - since < SETTLE_MS) continue
      settling.delete(input)
      if (down.get(input) !== 'diagonal' && !hasRolled) listener.press(input, pad.index, now)
    }
    for (const input of before.keys()) if (!down.has(input)) listener.release(input, pad.index, now)
    for (const [input, kind] of down) {
      if (before.has(input)) continue
      if (kind === 'button' || !listener.isFinal(input, pad.index)) listener.press(input, pad.index, now)
      else if (kind === 'straight') settling.set(input, now)
    }
  }
}
