// If a piece has no room to rotate, it is kicked to a nearby place that has. Quarter turns follow the Super Rotation
// System. A T that rotates into a place with three of its corners filled has made a T-spin.

import { type Field, fits, isFilled } from './field'
import type { Facing, Piece, PieceType, Point } from './pieces'

export type RotationDirection = 'cw' | 'ccw' | 'half'
export type Spin = 'none' | 'mini' | 'full'

export interface Rotation {
  readonly piece: Piece
  /** The index of the kick that fitted; 0 is no kick. */
  readonly kick: number
}

// Clockwise, by the facing that the turn leaves. The opposite turn uses the same offsets negated.
// prettier-ignore
const KICKS: readonly (readonly Point[])[] = [
  [[0, 0], [-1, 0], [-1, 1], [0, -2], [-1, -2]],
  [[0, 0], [1, 0], [1, -1], [0, 2], [1, 2]],
  [[0, 0], [1, 0], [1, 1], [0, -2], [1, -2]],
  [[0, 0], [-1, 0], [-1, -1], [0, 2], [-1, 2]],
]
// prettier-ignore
const I_KICKS: readonly (readonly Point[])[] = [
  [[0, 0], [-2, 0], [1, 0], [-2, -1], [1, 2]],
  [[0, 0], [-1, 0], [2, 0], [-1, 2], [2, -1]],
  [[0, 0], [2, 0], [-1, 0], [2, 1], [-1, -2]],
  [[0, 0], [1, 0], [-2, 0], [1, -2], [-2, 1]],
]
// prettier-ignore
const HALF_KICKS: readonly Point[] = [[0, 0], [0, 1], [1, 0], [-1, 0], [0, -1]]

const QUARTERS: Record<RotationDirection, number> = { cw: 1, half: 2, ccw: 3 }
const LAST_KICK = 4

/** The offsets that a rotation tries, in order. */
export function kickOffsets(shape: PieceType, from: Facing, direction: RotationDirection): readonly Point[] {
  if (shape === 'O') return [[0, 0]]
  if (direction === 'half') return HALF_KICKS
  const table = shape === 'I' ? I_KICKS : KICKS
  return direction === 'cw' ? table[from]! : table[facingAfter(from, direction)]!.map(([x, y]) => [-x, -y])
}

export function facingAfter(from: Facing, direction: RotationDirection): Facing {
  return ((from + QUARTERS[direction]) % 4) as Facing
}

export function rotatePiece(field: Field, piece: Piece, direction: RotationDirection, kicks = true): Rotation | null {
  const { shape } = piece
  const facing = facingAfter(piece.facing, direction)
  const offsets = kickOffsets(shape, piece.facing, direction)
  for (let kick = 0; kick < (kicks ? offsets.length : 1); kick++) {
    const [dx, dy] = offsets[kick]!
    const rotated = { shape, facing, x: piece.x + dx, y: piece.y + dy }
    if (fits(field, rotated)) return { piece: rotated, kick }
  }
  return null
}

// Clockwise from the top left, so that facing f points at corners f and f + 1.
// prettier-ignore
const CORNERS: readonly Point[] = [[0, 2], [2, 2], [2, 0], [0, 0]]

/** The spin that counts if the piece locks right after this rotation. */
export function detectSpin(field: Field, { piece, kick }: Rotation, direction: RotationDirection): Spin {
  if (piece.shape !== 'T') return 'none'
  const corners = CORNERS.reduce((bits, [x, y], at) => bits | (+isFilled(field, piece.x + x, piece.y + y) << at), 0)
  return spinFromCorners(corners, piece.facing, kick, direction)
}

/** `corners` has a bit for each filled corner of the T's box, clockwise from the top left. */
export function spinFromCorners(corners: number, facing: Facing, kick: number, direction: RotationDirection): Spin {
  const empty = ~corners & 0b1111
  if ((empty & (empty - 1)) !== 0) return 'none'
  const front = (1 << facing) | (1 << ((facing + 1) % 4))
  return (empty & front) === 0 || (kick === LAST_KICK && direction !== 'half') ? 'full' : 'mini'
}
