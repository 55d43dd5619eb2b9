// The strong player. It is autoplay, it says which slides are safe enough to be a hint, and on 4×4 it judges the moves
// of large boards. Most boards are easy, so each search goes deeper only as the danger grows.

import type { Direction } from '../../../engine'
import { countEmpty, type MergeView, type Position, toPosition } from '../board/grid'
import { Expectimax, type SlideValue } from './expectimax'
import { heuristicUnit, rankByHeuristic } from './heuristic'
import { LifespanNetwork, findScales } from './lifespan'
import type { Network } from './network'
import { GOAL_RANK, RiskNetwork } from './risk'

/** On 5×5: the risks above which the search looks a second and a third move ahead. */
const DEEPEN_ABOVE = [0.0004, 0.004]
/** Before the goal, a loss counts as this lifespan. Otherwise a risky win would seem as good as playing on safely. */
const LOSS_BEFORE_GOAL = -5
/** On 4×4: how many moves deep a search looks, by the number of free cells. The last entry holds for any more. */
const DEPTHS = {
  judge: [3, 3, 3, 3, 3, 3, 2],
  beforeGoal: [3, 3, 2, 2, 2, 2, 2, 1],
  pastGoal: [3, 3, 3, 3, 2],
}
/** Only a board that is both roomy and in danger comes near this many slides. */
const MOST_NODES = 40_000
/** On 5×5 a slide is safe if its risk passes the least risk by at most this share of it, and this much more. */
const LEEWAY = { share: 0.5, margin: 0.01 }
/** The heuristic knows no risk. To it a slide is safe if it gives up at most this many of its units. */
const SAFE_HEURISTIC_LOSS = 0.1
/** A hint must come within a frame, so it gets this share of the heuristic search's budget. */
const HINT_EFFORT = 0.15

/** The lifespan after each legal slide on 4×4, best first. */
export function rankByLifespan(
  position: Position,
  network: LifespanNetwork,
  depths = DEPTHS.judge,
  lost = 0,
): SlideValue[] {
  const scales = findScales(position.grid, position.topRank)
  const search = new Expectimax(position, {
    leaves: { evaluate: (grid) => network.evaluate(grid, scales) },
    won: 1,
    lost,
  })
  return search.rank(depths[countEmpty(position.grid)] ?? depths.at(-1)!)
}

/** A slide's value is minus its risk of losing. Null past the goal, and for a typed tile smaller than any new one. */
function rankByRisk(position: Position, network: Network | null): SlideValue[] | null {
  if (!(network instanceof RiskNetwork) || position.goalRank !== GOAL_RANK) return null
  const search = new Expectimax(position, { leaves: network, won: 0, lost: -1 })
  let ranked = search.rank(1)
  for (let i = 0; i < DEEPEN_ABOVE.length && ranked[0] && -ranked[0].value > DEEPEN_ABOVE[i]!; i++) {
    ranked = search.rankWithin(i + 2, MOST_NODES) ?? ranked
  }
  return ranked
}

function rankForAutoplay(position: Position, network: Network | null): SlideValue[] {
  if (!(network instanceof LifespanNetwork)) return rankByRisk(position, network) ?? rankByHeuristic(position)
  if (position.goalRank <= GOAL_RANK) return rankByLifespan(position, network, DEPTHS.beforeGoal, LOSS_BEFORE_GOAL)
  return rankByLifespan(position, network, DEPTHS.pastGoal)
}

/** Autoplay's move, with the network that `networkFor` names. Undefined when the game is over. */
export function strongSlide(view: MergeView, network: Network | null): Direction | undefined {
  return rankForAutoplay(toPosition(view), network)[0]?.direction
}

/** For boards other than 4×4. There is at least one, unless the game is over. */
export function findSafeSlides(position: Position, network: Network | null): Direction[] {
  const byRisk = rankByRisk(position, network)
  const ranked = byRisk ?? rankByHeuristic(position, HINT_EFFORT)
  const best = ranked[0]?.value ?? 0
  const isSafe = ({ value }: SlideValue): boolean =>
    byRisk
      ? value >= best - LEEWAY.share * Math.max(0, -best) - LEEWAY.margin
      : value >= best - SAFE_HEURISTIC_LOSS * heuristicUnit(position)
  return ranked.filter(isSafe).map(({ direction }) => direction)
}
