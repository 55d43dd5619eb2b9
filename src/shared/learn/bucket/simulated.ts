// A simulated newcomer, whose mistakes make the puzzles of someone who has no games yet.

import { planOf, routesOf } from '../../ai/bucket/routes'
import { choose } from '../../ai/bucket/search'
import { carefulStyleFor } from '../../ai/bucket/styles'
import { viewOf } from '../../ai/bucket/view'
import { BUCKET_VARIANTS, bucketMode, createRng, History, INPUT, seedRandom } from '../../engine'

const SHAPES = 40
/** How far the worth of a place may be misjudged. A hole is worth about a hundred. */
const BLUR = 130

/** They see only the shape in play, and neither hold nor tuck. */
export function simulatedBucketGame(seed: number): History<'bucket'> {
  const history = new History('bucket', bucketMode.start(BUCKET_VARIANTS.practice, seed))
  const rng = createRng(seedRandom(~seed))
  while (history.state.piece && history.cursor < SHAPES) {
    const view = viewOf(history.state, 0)
    const plans = routesOf(view, false).map((route) => ({
      actions: planOf(route),
      worth: choose(view, [route.placement], carefulStyleFor(view.rules)).value + rng.below(BLUR),
    }))
    const [chosen] = plans.filter(({ actions }) => !actions.includes(INPUT.down)).sort((a, b) => b.worth - a.worth)
    for (const action of chosen!.actions) history.play(action)
  }
  return history
}
