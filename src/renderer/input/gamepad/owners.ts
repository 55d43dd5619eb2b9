// Which pad belongs to which of two players. The system numbers pads in the order in which they connect, so a number
// says nothing once a pad has been unplugged. A pad that comes back is recognised by its model. Where the model does
// not settle it, the player has to press a button.

import { otherSide, type Side, SIDES } from '../../../shared/engine'

export interface ConnectedPad {
  readonly index: number
  /** The make and model. Two pads of one model have the same id. */
  readonly id: string
}

export class PadOwners {
  readonly #listeners = new Set<() => void>()
  #connected: readonly ConnectedPad[] = []
  /** Each player's pad, while it is connected. */
  readonly #pads: (ConnectedPad | undefined)[] = []
  /** The model that each player had last. */
  readonly #models: (string | undefined)[] = []

  getPad(side: Side): number | undefined {
    return this.#pads[side]?.index
  }

  getOwner(index: number): Side | undefined {
    return SIDES.find((side) => this.getPad(side) === index)
  }

  /** Gives the player a connected pad, or else none. If it was the other player's, the two swap. */
  assign(side: Side, index: number | null): void {
    const pad = this.#connected.find((other) => other.index === index)
    if (pad && this.getOwner(pad.index) === otherSide(side)) this.#give(otherSide(side), this.#pads[side])
    this.#give(side, pad)
    this.#settle()
  }

  /** Called on every poll. */
  setConnected(pads: readonly ConnectedPad[]): void {
    const isStillThere = (pad: ConnectedPad): boolean =>
      pads.some(({ index, id }) => index === pad.index && id === pad.id)
    if (pads.length === this.#connected.length && this.#connected.every(isStillThere)) return
    this.#connected = pads.map(({ index, id }) => ({ index, id }))
    for (const side of SIDES) if (this.#pads[side] && !isStillThere(this.#pads[side])) this.#pads[side] = undefined
    this.#settle()
  }

  /** Returns the function that stops the listening. */
  onChange(listener: () => void): () => void {
    this.#listeners.add(listener)
    return () => this.#listeners.delete(listener)
  }

  #give(side: Side, pad: ConnectedPad | undefined): void {
    this.#pads[side] = pad
    this.#models[side] = pad?.id
  }

  /** Gives back each pad that can only be one player's. */
  #settle(): void {
    const missing = SIDES.filter((side) => !this.#pads[side])
    for (const side of missing) {
      const model = this.#models[side]
      const free = this.#connected.filter(({ index, id }) => id === model && this.getOwner(index) === undefined)
      const claimants = missing.filter((other) => this.#models[other] === model)
      if (free.length === 1 && claimants.length === 1) this.#pads[side] = free[0]
    }
    for (const listener of this.#listeners) listener()
  }
}

export const padOwners = new PadOwners()
