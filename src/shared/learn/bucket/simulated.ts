// A simulated newcomer, whose mistakes make the puzzles of someone who has no games yet.

import { routeActions, findRoutes } from '../../ai/bucket/routes'
import { searchBest } from '../../ai/bucket/search/search'
import { safeWeights } from '../../ai/bucket/search/weights'
import { bucketView } from '../../ai/bucket/view'
import { BUCKET_VARIANTS, bucketMode, createRng, History, INPUT, seedRandom } from '../../engine'

const SHAPES = 40
/** How far the worth of a place may be misjudged. A hole is worth about a hundred. */
const BLUR = 130

/** They see only the shape in play, and neither hold nor tuck. */
export function simulatedBucketGame(seed: number): History<'bucket'> {
  const history = new History('bucket', bucketMode.start(BUCKET_VARIANTS.practice, seed))
  const rng = createRng(seedRandom(~seed))
  while (history.state.piece && history.cursor < SHAPES) {
    const view = bucketView(history.state, 0)
    const plans = findRoutes(view, { hold: false }).map((route) => ({
      actions: routeActions(view, route),
      worth: searchBest(view, [route.placement], safeWeights(view.rules)).value + rng.below(BLUR),
    }))
    const [chosen] = plans.filter(({ actions }) => !actions.includes(INPUT.down)).sort((a, b) => b.worth - a.worth)
    for (const action of chosen!.actions) history.play(action)
  }
  return history
}
