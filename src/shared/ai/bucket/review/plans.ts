// Whether a placement that looks bad alone was a step of a plan, by what the player did next.

import {
  clearFullRows,
  columnHeights,
  type Field,
  isSamePlacement,
  type Piece,
  pieceCells,
  type Placement,
  type Point,
  withPiece,
} from '../../../engine'
import { findHoles } from '../health'
import { measureOutcome } from '../outcome'
import type { Hindsight, PlayedPiece } from './hindsight'

/** A set-up must pay off within one bag. */
const PAYOFF_PIECES = 7
const TUCK_PIECES = 2
export const SHORTEST_COMBO = 4

function findNewHoles(field: Field, piece: Piece): Point[] {
  const heights = columnHeights(field)
  return findHoles(withPiece(field, piece)).filter(([x, y]) => y >= heights[x]!)
}

/**
 * Whether a placement turned out to be a set-up: a Tetris, a T-spin, a perfect clear or a combo came soon after, and
 * by then the holes that it made were gone. This covers slots, donations, wells, and a big clear that was put off.
 * An overhang has also paid off if one of the next pieces is spun or cleanly tucked under it, or the very next
 * clears it away. An opener may keep its holes for longer.
 */
export function paidOff({ view, move }: PlayedPiece, { placements, isInOpener }: Hindsight): boolean {
  if (isInOpener) return true
  let made = findNewHoles(view.field, move.piece)
  let { field } = view
  let combo = 0
  return [move, ...placements].some(({ piece, spin }, later) => {
    const fillsHole = pieceCells(piece).some((cell) => made.map(String).includes(String(cell)))
    const isTucked = later <= TUCK_PIECES && fillsHole && (spin !== 'none' || findNewHoles(field, piece).length === 0)
    const { field: after, cleared } = clearFullRows(withPiece(field, piece))
    const isClearedAtOnce = later === 1 && made.length > 0 && cleared.length > 0
    const holes = new Set(findHoles(after).map(String))
    made = made
      .filter(([, y]) => !cleared.includes(y))
      .map(([x, y]): Point => [x, y - cleared.filter((row) => row < y).length])
      .filter((cell) => holes.has(String(cell)))
    field = after
    const isBig = cleared.length === 4 || (cleared.length > 0 && spin !== 'none') || after.length === 0
    combo = cleared.length > 0 ? combo + 1 : 0
    const isPayoff = (isBig && later <= PAYOFF_PIECES) || combo >= SHORTEST_COMBO
    return (isPayoff || isTucked || isClearedAtOnce) && made.length === 0
  })
}

/**
 * Whether a harmless placement only delays `better` by one piece: the next placement is `better` itself, or it clears
 * as many lines and leaves no more holes.
 */
export function onlyDelays({ view, move }: PlayedPiece, better: Placement, { placements: [next] }: Hindsight): boolean {
  const [mine, best] = [measureOutcome(view, move), measureOutcome(view, better)]
  const missesCancel = !!view.waiting && best.attack > 0
  if (!next || missesCancel || mine.newHoles > 0 || mine.hasTower || mine.lines > 0) return false
  if (isSamePlacement({ ...next, hold: better.hold }, better)) return true
  const both = measureOutcome({ ...view, field: withPiece(view.field, move.piece) }, next)
  return (best.lines > 0 || best.holes < mine.holes) && both.lines >= best.lines && both.holes <= best.holes
}
