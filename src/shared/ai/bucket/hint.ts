// The hint: the best place for this person, with the keys and the reason. The review's better move is this one too.

import { variantAim } from './aim'
import type { Route } from '../../engine/placements'
import { findRoutes } from './routes'
import { findBigClear } from './outcome'
import { NEWCOMER, type Person } from './person'
import { type BucketMerit, findMerit } from './reasons'
import { type SearchResult, searchBest } from './search/search'
import { hintWeights } from './search/weights'
import type { BucketView } from './view'

export interface BucketHint extends Route {
  readonly reason: BucketMerit
}

/** A move that makes sense only further ahead than this is one that a person would not follow up. */
const HUMAN_PREVIEWS = 2
/** Hold costs a key and a second look, so it must gain this much. A hole is worth about a hundred. */
const WORTH_A_SWAP = 10

/** The view as its person takes it in. Without one, that is a newcomer. */
export function humanView(view: BucketView): BucketView & { readonly person: Person } {
  return { ...view, queue: view.queue.slice(0, HUMAN_PREVIEWS), person: view.person ?? NEWCOMER }
}

/** Null where there is nothing to choose from. */
export function hintAmong(view: BucketView, routes: readonly Route[]): BucketHint | null {
  if (routes.length === 0) return null
  const glance = humanView(view)
  const placements = routes.map(({ placement }) => placement)
  // To a search, a big clear is as good later as now. A person should take it while it is there.
  const big = variantAim(view.rules) === 'points' ? placements.filter((other) => findBigClear(view, other)) : []
  const bestBy = (hold: boolean): SearchResult | undefined => {
    const among = (big.length > 0 ? big : placements).filter((other) => other.hold === hold)
    return among.length > 0 ? searchBest(glance, among, hintWeights(view.rules, glance.person)) : undefined
  }
  const [plain, swapped] = [bestBy(false), bestBy(true)]
  const { placement } = plain && plain.value + WORTH_A_SWAP >= (swapped?.value ?? -Infinity) ? plain : swapped!
  return { ...routes[placements.indexOf(placement)]!, reason: findMerit(glance, placement, placements) }
}

/** Null once the game is over. */
export function findHint(view: BucketView): BucketHint | null {
  return hintAmong(view, findRoutes(humanView(view)))
}
