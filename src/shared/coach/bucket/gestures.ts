// The things a player can do next with a shape, each worth one press: tap, turn, hold a key to the wall, or lower
// the shape to a row where a tap or a turn slips it under an overhang or spins it.

import {
  type BucketInput,
  type Falling,
  type Field,
  fits,
  INPUT,
  landingOf,
  offsetsOf,
  type Piece,
  shifted,
  type Spin,
  spinOf,
  TICK,
  turn,
} from '../../engine'
import { fallingIn, press, type Rehearsal, TICKS_PER_INPUT } from './rehearsal'

const SIDES = [
  { dx: -1, tap: INPUT.left, repeat: INPUT.leftRepeat },
  { dx: 1, tap: INPUT.right, repeat: INPUT.rightRepeat },
] as const
const WAYS = ['cw', 'ccw'] as const

/** What stays the same while one shape is steered. */
export interface Terrain {
  readonly field: Field
  readonly kicks: boolean
  readonly heights: readonly number[]
  readonly timePerRow: number
}

/** Whether a gesture that ends here, or `sunk` rows lower, is worth trying on the engine. */
export type IsNew = (piece: Piece, spin: Spin, sunk?: number) => boolean

/** As the engine's `landingOf`, but skipping the empty air above the stack. */
export function landingIn({ field }: Terrain, piece: Piece): Piece {
  return landingOf(field, shifted(piece, 0, Math.min(0, field.length - piece.y)))
}

/** How far a shape falls in the time of some inputs. Foreseeing it spares the engine most gestures at high levels. */
function sinkingOf({ timePerRow }: Terrain, { fall }: Falling, inputs: number): number {
  return Math.floor((fall + inputs * TICKS_PER_INPUT * TICK) / timePerRow)
}

function isRoofed({ heights }: Terrain, piece: Piece): boolean {
  return offsetsOf(piece.shape, piece.facing).some(([x, y]) => piece.y + y < heights[piece.x + x]!)
}

/** The taps and turns that take a piece somewhere wanted. */
function nudgesFrom({ field, kicks }: Terrain, piece: Piece, wanted: IsNew): BucketInput[] {
  const inputs: BucketInput[] = []
  for (const { dx, tap } of SIDES) {
    const to = shifted(piece, dx, 0)
    if (fits(field, to) && wanted(to, 'none')) inputs.push(tap)
  }
  for (const way of piece.shape === 'O' ? [] : WAYS) {
    const turned = turn(field, piece, way, kicks)
    if (turned && wanted(turned.piece, spinOf(field, turned, way))) inputs.push(INPUT[way])
  }
  return inputs
}

function slides(terrain: Terrain, from: Rehearsal, piece: Falling, isNew: IsNew): Rehearsal[] {
  const { field } = terrain
  const ends: Rehearsal[] = []
  for (const { dx, tap, repeat } of SIDES) {
    let cells = 0
    while (fits(field, shifted(piece, dx * (cells + 1), 0))) cells++
    if (cells < 2 || !isNew(shifted(piece, dx * cells, 0), 'none', sinkingOf(terrain, piece, cells))) continue
    let end = press(from, tap)
    for (let at = fallingIn(end); at && fits(field, shifted(at, dx, 0)); at = fallingIn(end)) end = press(end, repeat)
    ends.push(end)
  }
  return ends
}

/** Gestures made after a soft drop. */
export function tucks(terrain: Terrain, from: Rehearsal, piece: Piece, isNew: IsNew): Rehearsal[] {
  const ends: Rehearsal[] = []
  const wanted: IsNew = (to, spin) => (spin !== 'none' || isRoofed(terrain, to)) && isNew(to, spin)
  const floor = landingIn(terrain, piece).y
  let lowered = from
  for (let y = Math.min(piece.y - 1, terrain.field.length); y >= floor; y--) {
    for (const input of nudgesFrom(terrain, shifted(piece, 0, y - piece.y), wanted)) {
      while ((fallingIn(lowered)?.y ?? y) > y)
        lowered = press(lowered, lowered === from ? INPUT.down : INPUT.downRepeat)
      ends.push(press(lowered, input))
    }
  }
  return ends
}

/** Gestures made where the shape is now. */
export function steer(terrain: Terrain, from: Rehearsal, piece: Falling, isNew: IsNew): Rehearsal[] {
  const sunk = sinkingOf(terrain, piece, 1)
  const nudged = nudgesFrom(terrain, piece, (to, spin) => isNew(to, spin, sunk)).map((input) => press(from, input))
  return [...nudged, ...slides(terrain, from, piece, isNew)]
}
