// Finesse is reaching a place with the fewest presses. The fewest are found by trying every way in an empty bucket,
// where a key held to the wall is one press.

import { type Field, fits, isFilled, isResting } from './field'
import { pieceCells, lowestRow, type Piece, type PieceType, shifted, spawnPosition } from './pieces'
import { type Rotation, rotatePiece } from './rotation'

const PRESSES = ['left', 'right', 'holdLeft', 'holdRight', 'cw', 'ccw'] as const
export type Press = (typeof PRESSES)[number]

function afterPress(piece: Piece, press: Press, kicks: boolean): Piece {
  if (press === 'cw' || press === 'ccw') return rotatePiece([], piece, press, kicks)?.piece ?? piece
  const dx = press === 'left' || press === 'holdLeft' ? -1 : 1
  const next = shifted(piece, dx, 0)
  if (!fits([], next)) return piece
  return press === 'left' || press === 'right' ? next : afterPress(next, press, kicks)
}

/** The same for any two pieces that would land on the same cells. */
function footprint(piece: Piece): string {
  return pieceCells(shifted(piece, 0, -lowestRow(piece))).join()
}

function searchFewestPresses(shape: PieceType, kicks: boolean): Map<string, Press[]> {
  const ways = new Map<string, Press[]>()
  const seen = new Set<string>()
  const queue = [{ piece: spawnPosition(shape), presses: [] as Press[] }]
  for (const { piece, presses } of queue) {
    const place = `${piece.facing} ${piece.x}`
    if (seen.has(place)) continue
    seen.add(place)
    if (!ways.has(footprint(piece))) ways.set(footprint(piece), presses)
    for (const press of PRESSES) queue.push({ piece: afterPress(piece, press, kicks), presses: [...presses, press] })
  }
  return ways
}

const fewestPressesCache = new Map<string, Map<string, Press[]>>()

export function fewestPresses(piece: Piece, kicks = true): readonly Press[] {
  const key = `${piece.shape} ${kicks}`
  if (!fewestPressesCache.has(key)) fewestPressesCache.set(key, searchFewestPresses(piece.shape, kicks))
  return fewestPressesCache.get(key)!.get(footprint(piece))!
}

/** Such a place takes a tuck or a spin, which finesse does not judge. */
export function isUnderOverhang(field: Field, piece: Piece): boolean {
  return pieceCells(piece).some(([x, y]) => field.some((_, above) => above > y && isFilled(field, x, above)))
}

/** Whether a resting piece was kicked off the stack by this rotation, got lower, or ended in a slot. */
export function isSpunIn(field: Field, from: Piece, { piece: to, kick }: Rotation): boolean {
  if (!isResting(field, from)) return false
  const isInSlot = [-1, 1].every((dx) => !fits(field, shifted(to, dx, 0)))
  return isInSlot || lowestRow(to) < lowestRow(from) || (kick > 0 && lowestRow(from) > 0)
}
