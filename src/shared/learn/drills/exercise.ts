// A drill as an exercise, which is what the Learn screen plays.

import { NEWCOMER } from '../../ai/bucket/person'
import { findRoutes, routeActions } from '../../ai/bucket/routes'
import { type BucketView, bucketView } from '../../ai/bucket/view'
import {
  type BucketState,
  clearFullRows,
  isSamePlacement,
  lockedPlacement,
  type Placement,
  withPiece,
} from '../../engine'
import type { Answer, Exercise } from '../exercise'
import { type Drill, drillAfter } from './drill'
import type { Slip } from './task'

export interface DrillExercise extends Exercise<'bucket', Slip> {
  /** The places to fill next, in an order that works. A perfect clear has none, as finding them is the drill. */
  outlinesAt(state: BucketState): readonly Placement[]
  shapesLeftAt(state: BucketState): number
}

const MOST_OUTLINES = 7

const placeOf = ({ pieces, held, field }: BucketState): string => `${pieces} ${held} ${field.join()}`

function answerIn(view: BucketView, wanted: Placement): Answer<'bucket'> | undefined {
  const routes = findRoutes(view)
  // A T that need not be spun may only have a route that spins it.
  const route =
    routes.find(({ placement }) => isSamePlacement(placement, wanted)) ??
    routes.find(({ placement }) => isSamePlacement(placement, { ...wanted, spin: placement.spin }))
  return route && { move: route.placement, actions: routeActions(view, route) }
}

/** They stop at the first clear, after which the rows are others. */
function outlinesOf(drill: Drill | undefined): Placement[] {
  if (!drill) return []
  const outlines = drill.solution.slice(0, Math.min(MOST_OUTLINES, drill.task.stages.flat().length))
  let { field } = drill.position
  const clearsAt = outlines.findIndex(
    ({ piece }) => clearFullRows((field = withPiece(field, piece))).cleared.length > 0,
  )
  return clearsAt < 0 ? outlines : outlines.slice(0, clearsAt + 1)
}

export function exerciseOf(whole: Drill): DrillExercise {
  // A wrong move is taken back, so what was left to do is remembered for every position on the way.
  const reached = new Map([[placeOf(whole.position), whole]])
  const solutionFrom = (state: BucketState): readonly Placement[] => reached.get(placeOf(state))?.solution ?? []
  return {
    mode: 'bucket',
    start: whole.position,
    outlinesAt: (state) => outlinesOf(reached.get(placeOf(state))),
    shapesLeftAt: (state) => solutionFrom(state).length,
    solve(state) {
      const [next] = solutionFrom(state)
      const view = bucketView(state)
      // A person's keys are the easier, but the search for them passes over a few long chains of kicks.
      return next && (answerIn({ ...view, person: NEWCOMER }, next) ?? answerIn(view, next))
    },
    rule({ before, events, after }) {
      const [drill, played] = [reached.get(placeOf(before)), lockedPlacement(events)]
      const left = drill && played ? drillAfter(drill, played, after) : 'dead-end'
      if (typeof left === 'string') return { kind: 'wrong', why: left }
      reached.set(placeOf(after), left)
      return { kind: left.solution.length > 0 ? 'on' : 'met' }
    },
  }
}
