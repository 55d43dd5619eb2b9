// A simulated newcomer, whose mistakes make the puzzles of someone who has no games yet.

import { routeActions, findRoutes } from '../../ai/bucket/routes'
import { searchBest } from '../../ai/bucket/search/search'
import { safeWeights } from '../../ai/bucket/search/weights'
import { bucketView } from '../../ai/bucket/view'
import { BUCKET_VARIANTS, bucketMode, createRng, History, INPUT, seedRandom } from '../../engine'

const PIECES = 40
/** The most by which a placement is misjudged. A hole costs about a hundred. */
const NOISE = 130

/** They see only the piece in play, and neither hold nor tuck. */
export function simulatedBucketGame(seed: number): History<'bucket'> {
  const history = new History('bucket', bucketMode.start(BUCKET_VARIANTS.practice, seed))
  const rng = createRng(seedRandom(~seed))
  while (history.state.piece && history.cursor < PIECES) {
    const view = bucketView(history.state, 0)
    const plans = findRoutes(view, { hold: false }).map((route) => ({
      actions: routeActions(view, route),
      value: searchBest(view, [route.placement], safeWeights(view.rules)).value + rng.below(NOISE),
    }))
    const [chosen] = plans.filter(({ actions }) => !actions.includes(INPUT.down)).sort((a, b) => b.value - a.value)
    for (const action of chosen!.actions) history.play(action)
  }
  return history
}
