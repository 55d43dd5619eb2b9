// The best few futures at one depth of the search, best first.

import type { PieceType, Placement, Streaks } from '../../../engine'
import type { Bitboard } from '../../../engine/placements/bitboard'

/** The game after some placements. */
export interface Future extends Streaks {
  /** The placement that it began with. Null for the present. */
  readonly first: Placement | null
  readonly stack: Bitboard
  readonly held: PieceType | null
  /** How many of the previews have been taken. */
  readonly taken: number
  readonly lines: number
  /** What is left of a race's goal; Infinity in any other game. */
  readonly toDo: number
  /** What the placements earned on the way. */
  readonly earned: number
  /** That, and the worth of the stack. */
  readonly value: number
}

function isSamePosition(a: Future, b: Future): boolean {
  for (let x = 0; x < a.stack.length; x++) if (a.stack[x] !== b.stack[x]) return false
  return a.held === b.held && a.taken === b.taken && a.difficult === b.difficult
}

export class Beam {
  readonly futures: Future[] = []
  readonly #width: number

  constructor(width: number) {
    this.#width = width
  }

  admits(value: number): boolean {
    return this.futures.length < this.#width || value > this.futures[this.#width - 1]!.value
  }

  /** Two orders of play often meet in one position. Only the better is kept, which leaves room for others. */
  add(future: Future): void {
    const { futures } = this
    let at = futures.findIndex((other) => isSamePosition(other, future))
    if (at >= 0 && futures[at]!.value >= future.value) return
    if (at < 0) at = Math.min(futures.length, this.#width - 1)
    for (; at > 0 && futures[at - 1]!.value < future.value; at--) futures[at] = futures[at - 1]!
    futures[at] = future
  }
}
