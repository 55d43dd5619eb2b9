// The positions on the way to a set of targets, and the moves between them. They are worked out as they are asked
// for, and only once, so that one search can try many deals. Which pieces the deal offers is not known here.

import { clearFullRows, type Field, type PieceType, VISIBLE_HEIGHT, withPiece } from '../../engine'
import type { Route } from '../../engine/placements'
import type { Budget } from './budget'
import { findRoute } from './routes'
import { afterClear, type Target } from './target'

export interface Move {
  /** Its place in the list of targets. */
  readonly index: number
  readonly route: Route
  readonly next: Position
}

export interface Position {
  readonly field: Field
  /** The targets still to fill, each under its place in the list, as the field now stands. */
  readonly targets: ReadonlyMap<number, Target>
  /** Empty for a piece that was not asked about before the budget ran out. */
  moves(shape: PieceType): readonly Move[]
}

/** Two bags and a held piece. No deal lets a piece be played further ahead of its turn. */
const LOOK_AHEAD = 15

/** `drawing` and `targets` count the same rows, full ones included. With a `lookAhead` of 1 the targets keep their order. */
export function startPosition(
  drawing: Field,
  targets: readonly Target[],
  budget: Budget,
  lookAhead: number = LOOK_AHEAD,
): Position {
  const known = new Map<string, Position>()

  function createPosition(field: Field, left: ReadonlyMap<number, Target>): Position {
    const found = new Map<PieceType, Move[]>()
    const [first = 0] = left.keys()
    const near = Array.from({ length: lookAhead }, (_, ahead) => first + ahead).filter((index) => left.has(index))

    const tryTarget = (index: number): Move[] => {
      const target = left.get(index)!
      const route = findRoute(field, target, budget)
      if (!route) return []
      const after = clearFullRows(withPiece(field, route.placement.piece))
      // Any higher, and the next piece might find no room.
      if (Math.max(field.length, after.field.length) > VISIBLE_HEIGHT) return []
      if (target.spin && target.spin.lines !== after.cleared.length) return []
      const key = String.fromCharCode(...[...left.keys()].filter((other) => other !== index))
      if (!known.has(key)) {
        const rest = new Map<number, Target>()
        for (const [at, other] of left) if (at !== index) rest.set(at, afterClear(other, after.cleared))
        budget.spend(1 + rest.size / 20)
        known.set(key, createPosition(after.field, rest))
      }
      return [{ index, route, next: known.get(key)! }]
    }

    const moves = (shape: PieceType): readonly Move[] => {
      if (!found.has(shape) && budget.spend())
        found.set(shape, near.filter((index) => left.get(index)!.shape === shape).flatMap(tryTarget))
      return found.get(shape) ?? []
    }
    return { field, targets: left, moves }
  }

  const { field, cleared } = clearFullRows(drawing)
  return createPosition(field, new Map(targets.map((target, index) => [index, afterClear(target, cleared)])))
}
