// The computer's choice of a placement: the coach's search with the weights for a match, limited by a level's skill.

import { createRng, seedRandom } from '../../engine'
import type { Pace, Route } from '../../engine/placements'
import { generateRoutes } from '../bucket/routes'
import { searchBest } from '../bucket/search/search'
import { attackWeights } from '../bucket/search/weights'
import type { Skill } from './levels'
import type { VersusView } from './view'

/** About how fast it presses keys when the piece is near the stack. Further up, its pace makes no difference. */
const HURRIED_PACE: Pace = { press: 4, delay: 1, repeat: 1 }
/** Each row by which the rival stands higher than this adds a share to the value of attack that reaches them. */
const SHAKY_HEIGHT = 8
const URGENCY_A_ROW = 0.06

export function listRoutes({ bucket }: VersusView, { holds, tucks }: Skill): Route[] {
  const hold = holds && (bucket.held ?? bucket.queue[0]) !== bucket.piece?.shape
  return generateRoutes(bucket, HURRIED_PACE, { hold, softDrop: tucks ? 'toFloor' : 'never' })
}

/** Null once the bucket has topped out. `seed` decides how the placements are misjudged. */
export function choosePlan(view: VersusView, skill: Skill, seed: number): Route | null {
  const routes = listRoutes(view, skill)
  if (routes.length === 0) return null
  const placements = routes.map(({ placement }) => placement)
  const weights = attackWeights(skill.ambition, skill.spins)
  const rng = createRng(seedRandom(seed))
  const { placement } = searchBest(skill.watches ? view.bucket : { ...view.bucket, waiting: 0 }, placements, weights, {
    width: skill.beamWidth,
    depth: skill.previews,
    hold: skill.holds,
    tucks: skill.spins,
    noise: () => (skill.blur * rng.below(100)) / 100,
    urgency: skill.watches ? weights.attack * URGENCY_A_ROW * Math.max(0, view.rivalHeight - SHAKY_HEIGHT) : 0,
  })
  return routes[placements.indexOf(placement)]!
}
