// The best few positions at one depth of the search, best first.

import type { PieceType, Placement, Streaks } from '../../../engine'
import { type Bitboard, toBitboard } from '../../../engine/placements'
import type { BucketView } from '../view'

/** The game after some placements. */
export interface SearchNode extends Streaks {
  /** The placement that it began with. Null for the root. */
  readonly first: Placement | null
  readonly board: Bitboard
  readonly held: PieceType | null
  /** How many of the previews have been taken. */
  readonly taken: number
  readonly lines: number
  /** What is left of a race's goal. It is Infinity in any other game. */
  readonly toDo: number
  /** The garbage that still waits, and the garbage that has risen. Its holes are unknown, so it only adds height. */
  readonly waiting: number
  readonly risen: number
  /** What the placements earned on the way. */
  readonly reward: number
  /** The reward plus the board's evaluation. */
  readonly value: number
}

export function makeRoot({ rules, field, held, lines, combo, difficult, toDo, waiting }: BucketView): SearchNode {
  const isRace = toDo !== null && toDo > 0 && !rules.playsOn && rules.goal?.of !== 'ticks'
  return {
    first: null,
    held,
    taken: 0,
    board: toBitboard(field),
    lines,
    toDo: isRace ? toDo : Infinity,
    waiting: waiting ?? 0,
    risen: 0,
    combo,
    difficult,
    reward: 0,
    value: 0,
  }
}

function isSamePosition(a: SearchNode, b: SearchNode): boolean {
  for (let x = 0; x < a.board.length; x++) if (a.board[x] !== b.board[x]) return false
  return a.held === b.held && a.taken === b.taken && a.difficult === b.difficult
}

export class Beam {
  readonly nodes: SearchNode[] = []
  readonly #width: number

  constructor(width: number) {
    this.#width = width
  }

  admits(value: number): boolean {
    return this.nodes.length < this.#width || value > this.nodes[this.#width - 1]!.value
  }

  /** Two orders of play often meet in one position. Only the better is kept, which leaves room for others. */
  add(node: SearchNode): void {
    const { nodes } = this
    let at = nodes.findIndex((other) => isSamePosition(other, node))
    if (at >= 0 && nodes[at]!.value >= node.value) return
    if (at < 0) at = Math.min(nodes.length, this.#width - 1)
    for (; at > 0 && nodes[at - 1]!.value < node.value; at--) nodes[at] = nodes[at - 1]!
    nodes[at] = node
  }
}
