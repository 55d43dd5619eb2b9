// Autoplay: the best placement that the piece can still reach, and the inputs that take it there.

import type { BucketAction, Placement } from '../../engine'
import { TICKS_PER_INPUT } from './person'
import { findRoutes, routeActions } from './routes'
import { searchBest } from './search/search'
import { bestWeights } from './search/weights'
import type { BucketView } from './view'

export interface AutoplayPlan {
  readonly placement: Placement
  /** Engine inputs and waits that end with the lock, or with the game. No other time may pass while they are played. */
  readonly actions: BucketAction[]
}

/** Null once the game is over. */
export function planAutoplay(view: BucketView): AutoplayPlan | null {
  const routes = findRoutes(view)
  if (routes.length === 0) return null
  const placements = routes.map((route) => route.placement)
  const { placement } = searchBest(view, placements, bestWeights(view))
  const actions = routeActions(view, routes[placements.indexOf(placement)]!)
  // A bare drop takes no time, so in the clock's last moment autoplay would otherwise drop until the bucket is full.
  const isLastMoment = view.rules.goal?.of === 'ticks' && view.wonAt === null && view.toDo! <= TICKS_PER_INPUT
  return { placement, actions: isLastMoment ? [...actions, view.toDo!] : actions }
}
