// Every place that the shape in play can still reach, each with the inputs that take it there.
// The search goes by fewest presses and tries soft drops last, so a plain placement gets a route without a fault.

import {
  type BucketAction,
  columnHeights,
  EMPTY,
  INPUT,
  levelAt,
  type Piece,
  type Placement,
  placementKey,
  shifted,
  type Spin,
  timePerRow,
} from '../../engine'
import { type IsNew, landingIn, steer, type Terrain, tucks } from './gestures'
import { actionsOf, fallingIn, press, type Rehearsal, rehearse } from './rehearsal'
import type { BucketView } from './view'

export interface Route {
  readonly placement: Placement
  /** Ends with the shape locked, or ready for the hard drop. */
  readonly rehearsal: Rehearsal
}

const SPINS: readonly Spin[] = ['none', 'mini', 'full']

/** A shaft is known by where it lands a shape. The shape can be lowered anywhere within it, so only the top visit counts. */
function shaftOf({ x, y, facing }: Piece, spin: Spin): number {
  return ((y * 16 + x) * 4 + facing) * SPINS.length + SPINS.indexOf(spin)
}

function explore(terrain: Terrain, start: Rehearsal, mayTuck: boolean): Rehearsal[] {
  const highest = new Map<number, number>()
  const isNew: IsNew = (piece, spin, sunk = 0) => {
    const landing = landingIn(terrain, piece)
    return Math.max(landing.y, piece.y - sunk) > (highest.get(shaftOf(landing, spin)) ?? -Infinity)
  }
  const found: Rehearsal[] = []
  const visit = (rehearsal: Rehearsal): void => {
    const piece = fallingIn(rehearsal)
    if (piece && !isNew(piece, piece.spin)) return
    if (piece) highest.set(shaftOf(landingIn(terrain, piece), piece.spin), piece.y)
    found.push(rehearsal)
  }
  const expand = (from: Rehearsal, gestures: typeof steer): void => {
    const piece = fallingIn(from)
    if (piece) gestures(terrain, from, piece, isNew).forEach(visit)
  }
  visit(start)
  for (let steered = 0, lowered = 0; lowered < found.length;) {
    if (steered < found.length) expand(found[steered++]!, steer)
    else if (mayTuck) expand(found[lowered++]!, tucks)
    else break
  }
  return found
}

/** Where the shape has locked, or would after a hard drop. Null if the game ended first. */
export function placementAfter({ locked, state }: Rehearsal, hold: boolean): Placement | null {
  if (locked) return { hold, piece: shifted(locked.piece, 0, 0), spin: locked.spin }
  if (!state.piece) return null
  const piece = landingIn(state, state.piece)
  return { hold, piece, spin: state.rules.bonuses && piece.y === state.piece.y ? state.piece.spin : 'none' }
}

/** With nothing held and nothing previewed, nobody knows what hold would bring. */
function canHold({ rules, piece, held, queue }: BucketView): boolean {
  return rules.hold && piece?.swapped === false && (held !== null || queue.length > 0)
}

export function findRoutes(view: BucketView, withHold: boolean = true): Route[] {
  const { field, rules } = view
  const level = levelAt(rules, view.lines)
  const heights = columnHeights(field)
  const terrain: Terrain = {
    field,
    kicks: rules.kicks,
    heights,
    timePerRow: timePerRow(rules.gravity, level),
    stopsMidAir: !view.person,
  }
  const hasOverhang = heights.some((height, x) => field.some((row, y) => y < height && row[x] === EMPTY))
  const routes = new Map<string, Route>()
  for (const hold of withHold && canHold(view) ? [false, true] : [false]) {
    const start = hold ? press(rehearse(view), INPUT.hold) : rehearse(view)
    const maySpin = rules.bonuses && start.state.piece?.shape === 'T'
    for (const rehearsal of explore(terrain, start, hasOverhang || maySpin)) {
      const placement = placementAfter(rehearsal, hold)
      if (!placement) continue
      const key = placementKey(placement)
      if (!routes.has(key)) routes.set(key, { placement, rehearsal })
    }
  }
  return [...routes.values()]
}

/** Real inputs and waits, ending with the lock. */
export function routeActions({ rehearsal }: Route): BucketAction[] {
  return rehearsal.locked ? actionsOf(rehearsal) : [...actionsOf(rehearsal), INPUT.drop]
}
