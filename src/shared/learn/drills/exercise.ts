// A drill as an exercise, which is what the Learn screen plays. Nothing here searches.

import { routeActions } from '../../ai/bucket/routes'
import { bucketView } from '../../ai/bucket/view'
import {
  type BucketAction,
  type BucketState,
  clearFullRows,
  INPUT,
  lockedPlacement,
  type Placement,
  withPiece,
} from '../../engine'
import type { Route } from '../../engine/placements'
import type { Exercise, Turn } from '../exercise'
import { type Drill, type DrillTurn, placeKey, type Slip, turnKey } from './drill'

export interface DrillExercise extends Exercise<'bucket', Slip> {
  /** The places still to fill on the page that is being built. A perfect clear that no page draws has none. */
  getOutlines(state: BucketState): Placement[]
  countPiecesLeft(state: BucketState): number
  /** The comment of the page that is being built or, at the end, of a grey page that shows it. */
  getComment(state: BucketState): string
}

function findSlip({ places, plan }: DrillTurn, { before, events, after }: Turn<'bucket'>): Slip | undefined {
  const played = lockedPlacement(events)
  const ruling = played && places.get(placeKey(played.piece))
  if (ruling === 'right') return undefined
  if (ruling === 'right-if-spun') return played!.spin === 'none' ? 'not-spun' : undefined
  if (ruling || !plan?.rowsToFill) return ruling ?? 'off-plan'
  return after.field.length + after.lines - before.lines > plan.rowsToFill ? 'too-high' : 'dead-end'
}

export function createExercise({ start, turns }: Drill): DrillExercise {
  const findTurn = ({ field, pieces, held, piece }: BucketState): DrillTurn | undefined =>
    piece ? turns.get(turnKey(field, pieces, held ?? piece.shape)) : undefined
  const listRoutes = (state: BucketState): Route[] => {
    const routes = []
    for (let move = findTurn(state)?.plan?.move; move; move = turns.get(move.next)!.plan!.move) routes.push(move.route)
    return routes
  }
  return {
    mode: 'bucket',
    start,
    countPiecesLeft: (state) => listRoutes(state).length,
    getComment: (state) => findTurn(state)?.plan?.comment ?? '',
    getOutlines(state) {
      const outlines = listRoutes(state)
        .slice(0, findTurn(state)?.plan?.outlined)
        .map(({ placement }) => placement)
      // They stop at the first clear, which moves the rows.
      let { field } = state
      const clearsAt = outlines.findIndex(
        ({ piece }) => clearFullRows((field = withPiece(field, piece))).cleared.length > 0,
      )
      return clearsAt < 0 ? outlines : outlines.slice(0, clearsAt + 1)
    },
    solve(state) {
      const route = findTurn(state)?.plan?.move?.route
      if (!route) return undefined
      const hold = route.placement.piece.shape !== state.piece!.shape
      const move = { ...route.placement, hold }
      const keys = hold ? (['hold', ...route.keys] as const) : route.keys
      const actions = routeActions(bucketView(state), { placement: move, keys })
      // A soft drop of one row is still shown as Down held, since a pad has no button for a single step.
      return {
        move,
        actions: actions.flatMap<BucketAction>((action) =>
          action === INPUT.down ? [action, INPUT.downRepeat] : action,
        ),
      }
    },
    rule(turn) {
      const why = findSlip(findTurn(turn.before)!, turn)
      if (why) return { kind: 'wrong', why }
      return { kind: findTurn(turn.after)?.plan?.move ? 'on' : 'met' }
    },
  }
}
