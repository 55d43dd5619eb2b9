// If a piece has no room to rotate, it is kicked to a nearby place that has. Quarter turns follow the Super Rotation
// System. A T that rotates into a place with three of its corners filled has made a T-spin.

import { type Field, fits, isFilled } from './field'
import type { Facing, Piece, Point } from './pieces'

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

export function rotatePiece(field: Field, piece: Piece, direction: RotationDirection, kicks = true): Rotation | null {
  const { shape } = piece
  const facing = ((piece.facing + QUARTERS[direction]) % 4) as Facing
  const table = shape === 'I' ? I_KICKS : KICKS
  const tries = direction === 'half' ? HALF_KICKS : table[direction === 'cw' ? piece.facing : facing]!
  const sign = direction === 'ccw' ? -1 : 1
  const count = kicks && shape !== 'O' ? tries.length : 1
  for (let kick = 0; kick < count; kick++) {
    const [dx, dy] = tries[kick]!
    const turned = { shape, facing, x: piece.x + sign * dx, y: piece.y + sign * dy }
    if (fits(field, turned)) return { piece: turned, kick }
  }
  return null
}

// Clockwise from the top left, so that facing f points at corners f and f + 1.
// prettier-ignore
const CORNERS: readonly Point[] = [[0, 2], [2, 2], [2, 0], [0, 0]]

/** The spin that counts if the piece locks right after this rotation. */
export function detectSpin(field: Field, { piece, kick }: Rotation, direction: RotationDirection): Spin {
  if (piece.shape !== 'T') return 'none'
  const filled = CORNERS.map(([x, y]) => isFilled(field, piece.x + x, piece.y + y))
  if (filled.filter(Boolean).length < 3) return 'none'
  const pointsAtBoth = filled[piece.facing] && filled[(piece.facing + 1) % 4]
  return pointsAtBoth || (kick === LAST_KICK && direction !== 'half') ? 'full' : 'mini'
}
