// The things a player can do next with a shape, each worth one press: tap, turn, hold a key to the wall, or lower
// the shape to a row where a tap or a turn slips it under an overhang or spins it.

import {
  type BucketInput,
  type FallingPiece,
  type Field,
  fits,
  INPUT,
  dropPosition,
  pieceOffsets,
  type Piece,
  shifted,
  type Spin,
  detectSpin,
  TICK,
  rotatePiece,
} from '../../engine'
import { TICKS_PER_INPUT } from './person'
import { LEFT, lower, press, type Rehearsal, RIGHT, slide } from './rehearsal'

const SIDES = [LEFT, RIGHT]
const WAYS = ['cw', 'ccw'] as const

/** What stays the same while one shape is steered. */
export interface Terrain {
  readonly field: Field
  readonly kicks: boolean
  readonly heights: readonly number[]
  readonly timePerRow: number
  /** Autoplay can end a soft drop at any row. A person lets the shape land. */
  readonly stopsMidAir: boolean
}

/** Whether a gesture that ends here, or `sunk` rows lower, is worth trying on the engine. */
export type IsNew = (piece: Piece, spin: Spin, sunk?: number) => boolean

/** As the engine's `landingOf`, but skipping the empty air above the stack. */
export function landingIn({ field }: Pick<Terrain, 'field'>, piece: Piece): Piece {
  return dropPosition(field, shifted(piece, 0, Math.min(0, field.length - piece.y)))
}

/** The least that a shape falls during some inputs. Foreseeing it spares the engine most gestures at high levels. */
function sinkingOf({ timePerRow }: Terrain, { fall }: FallingPiece, inputs: number): number {
  return Math.floor((fall + inputs * TICKS_PER_INPUT * TICK) / timePerRow)
}

function isRoofed({ heights }: Terrain, piece: Piece): boolean {
  return pieceOffsets(piece.shape, piece.facing).some(([x, y]) => piece.y + y < heights[piece.x + x]!)
}

/** The taps and turns that take a piece somewhere wanted. */
function nudgesFrom({ field, kicks }: Terrain, piece: Piece, wanted: IsNew): BucketInput[] {
  const inputs: BucketInput[] = []
  for (const { dx, tap } of SIDES) {
    const to = shifted(piece, dx, 0)
    if (fits(field, to) && wanted(to, 'none')) inputs.push(tap)
  }
  for (const way of piece.shape === 'O' ? [] : WAYS) {
    const turned = rotatePiece(field, piece, way, kicks)
    if (turned && wanted(turned.piece, detectSpin(field, turned, way))) inputs.push(INPUT[way])
  }
  return inputs
}

function slides(terrain: Terrain, from: Rehearsal, piece: FallingPiece, isNew: IsNew): Rehearsal[] {
  const { field } = terrain
  const ends: Rehearsal[] = []
  for (const side of SIDES) {
    const { dx } = side
    let cells = 0
    while (fits(field, shifted(piece, dx * (cells + 1), 0))) cells++
    if (cells < 2 || !isNew(shifted(piece, dx * cells, 0), 'none', sinkingOf(terrain, piece, cells))) continue
    ends.push(slide(from, side))
  }
  return ends
}

/** Gestures made after a soft drop. */
export function tucks(terrain: Terrain, from: Rehearsal, piece: Piece, isNew: IsNew): Rehearsal[] {
  const ends: Rehearsal[] = []
  const wanted: IsNew = (to, spin) => (spin !== 'none' || isRoofed(terrain, to)) && isNew(to, spin)
  const floor = landingIn(terrain, piece).y
  let lowered = from
  for (let y = Math.min(piece.y - 1, terrain.stopsMidAir ? terrain.field.length : floor); y >= floor; y--) {
    for (const input of nudgesFrom(terrain, shifted(piece, 0, y - piece.y), wanted)) {
      lowered = lower(lowered, y, lowered !== from)
      ends.push(press(lowered, input))
    }
  }
  return ends
}

/** Gestures made where the shape is now. */
export function steer(terrain: Terrain, from: Rehearsal, piece: FallingPiece, isNew: IsNew): Rehearsal[] {
  const sunk = sinkingOf(terrain, piece, 1)
  const nudged = nudgesFrom(terrain, piece, (to, spin) => isNew(to, spin, sunk)).map((input) => press(from, input))
  return [...nudged, ...slides(terrain, from, piece, isNew)]
}
