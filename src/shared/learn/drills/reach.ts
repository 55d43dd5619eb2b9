// Whether a shape can be brought to a target when nothing falls by itself, as in a drill. A soft drop
// goes all the way down, as it does for a person.

import {
  clearFullRows,
  detectSpin,
  dropPosition,
  entryPosition,
  type Field,
  fits,
  isResting,
  isUnderOverhang,
  type Piece,
  type Placement,
  rotatePiece,
  shifted,
  type Spin,
  VISIBLE_HEIGHT,
  withPiece,
} from '../../engine'
import { covers, piecesFrom, type Target } from './target'

export type Arrival = Omit<Placement, 'hold'>

/** Below this, every shape can turn and cross above the stack. */
const OPEN_BELOW = VISIBLE_HEIGHT - 3

function stepsFrom(field: Field, piece: Piece): Arrival[] {
  const moved = [shifted(piece, -1, 0), shifted(piece, 1, 0), dropPosition(field, piece)].filter((to) =>
    fits(field, to),
  )
  const turned = (['cw', 'ccw'] as const).flatMap((way) => {
    const made = rotatePiece(field, piece, way)
    return made ? [{ piece: made.piece, spin: detectSpin(field, made, way) }] : []
  })
  return [...moved.map((to) => ({ piece: to, spin: 'none' as Spin })), ...turned]
}

export function arrivalAt(field: Field, target: Target): Arrival | null {
  const piece = piecesFrom(target.shape, target.cells[0]!).find((facing) => covers(facing, target))
  const entry = entryPosition(field, target.shape)
  if (!piece || !entry || !fits(field, piece) || !isResting(field, piece)) return null
  const mustSpin = target.spinLines !== undefined
  if (mustSpin && clearFullRows(withPiece(field, piece)).cleared.length !== target.spinLines) return null
  if (!mustSpin && field.length < OPEN_BELOW && !isUnderOverhang(field, piece)) return { piece, spin: 'none' }

  const found: Arrival[] = [{ piece: { ...entry, y: Math.min(entry.y, field.length + 1) }, spin: 'none' }]
  const seen = new Set<number>()
  for (const at of found) {
    if (covers(at.piece, target) && (!mustSpin || at.spin === 'full')) return at
    const place = (at.piece.y * 16 + at.piece.x) * 4 + at.piece.facing
    if (!seen.has(place)) found.push(...stepsFrom(field, at.piece))
    seen.add(place)
  }
  return null
}
