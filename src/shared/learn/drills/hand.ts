// The shapes that a drill has still to give, and the one or two of them that can be played next.

import type { BucketState, PieceType } from '../../engine'

export interface Hand {
  /** The shape in play, and then the queue. */
  readonly shapes: readonly PieceType[]
  readonly held: PieceType | null
}

export interface Choice {
  readonly shape: PieceType
  readonly hold: boolean
  readonly left: Hand
}

export function handOf({ piece, queue, held }: BucketState): Hand {
  return { shapes: piece ? [piece.shape, ...queue] : [], held }
}

export function choicesIn({ shapes: [first, ...later], held }: Hand): Choice[] {
  if (!first) return []
  const plain = { shape: first, hold: false, left: { shapes: later, held } }
  const swapped = held ?? later[0]
  if (!swapped || held === first) return [plain]
  return [plain, { shape: swapped, hold: true, left: { shapes: held ? later : later.slice(1), held: first } }]
}
