// The keys that bring a piece to its target in a drill, where nothing falls by itself. A soft drop goes all the way
// down, because that is all that a held key can do.

import {
  fewestPresses,
  type Field,
  fits,
  isResting,
  isUnderOverhang,
  type PieceType,
  VISIBLE_HEIGHT,
} from '../../engine'
import { findPlacements, type Key, type MoveOptions, type Route } from '../../engine/placements'
import type { Budget } from './budget'
import { toSilhouette } from './drawing'
import { covers, findPiece, type Target } from './target'

export const DRILL_MOVES = { halfTurns: true, softDrop: 'toFloor' } as const satisfies Partial<MoveOptions>
/** What one search for routes takes from a budget. */
const SEARCH_UNITS = 10

/** Over a lower stack, every piece moves and turns as it does in an empty bucket. */
const OPEN_HEIGHT = VISIBLE_HEIGHT - 3
/** One soft drop costs more than any number of plain keys. */
const SOFT_DROP_COST = 1000
const KEY_COSTS: Partial<Record<Key, number>> = { softDrop: SOFT_DROP_COST, half: SOFT_DROP_COST / 2 }

export function routeCost({ keys }: Route): number {
  return keys.reduce((sum, key) => sum + (KEY_COSTS[key] ?? 1), 0)
}

/** A cost without its plain keys. */
export function countSoftDrops(cost: number): number {
  return Math.floor((2 * cost) / SOFT_DROP_COST) / 2
}

export function findRoutes(field: Field, shape: PieceType, budget: Budget): Route[] {
  budget.spend(SEARCH_UNITS)
  return findPlacements(field, shape, DRILL_MOVES)
}

/** Branches share their first pages, so one search asks about the same field many times. It pays only once. */
const answers = new WeakMap<Budget, Map<string, Route | undefined>>()

/** The simplest route, if there is one. */
export function findRoute(field: Field, target: Target, budget: Budget): Route | undefined {
  const piece = findPiece(target)
  if (!piece || !fits(field, piece) || !isResting(field, piece)) return undefined
  if (!target.spin && field.length < OPEN_HEIGHT && !isUnderOverhang(field, piece))
    return { placement: { hold: false, piece, spin: 'none' }, keys: [...fewestPresses(piece), 'drop'] }

  const known = answers.get(budget.root) ?? new Map<string, Route | undefined>()
  const question = `${toSilhouette(field)} ${target.shape} ${target.cells.join()} ${target.spin?.kind}`
  const arrives = ({ placement }: Route): boolean =>
    covers(placement.piece, target) && (!target.spin || placement.spin === target.spin.kind)
  if (!known.has(question))
    answers.set(budget.root, known.set(question, findRoutes(field, target.shape, budget).find(arrives)))
  return known.get(question)
}
