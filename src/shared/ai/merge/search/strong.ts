// The strong player: it is autoplay, and it says which slides are safe enough to be a hint.

import type { Direction } from '../../../engine'
import { rankByHeuristic, heuristicUnit } from './heuristic'
import { type MergeView, toPosition } from '../board/grid'
import { knows, rankByNetwork } from './learned'
import type { Network } from './network'

/** A slide is safe if its risk passes the least by at most this share of it, and this much more. */
const LEEWAY = { share: 0.5, margin: 0.01 }
/** The heuristic knows no risk. To it a slide is safe if it gives up at most this many stakes. */
const SAFE_REGRET = 0.1
/** A hint must come within a frame, so it gets this share of the heuristic search's budget. */
const HINT_EFFORT = 0.15

/** Undefined when the game is over. */
export function strongSlide(view: MergeView, network: Network | null): Direction | undefined {
  const position = toPosition(view)
  return (knows(network, view, position) ? rankByNetwork(position, network) : rankByHeuristic(position))[0]?.direction
}

/** At least one, unless the game is over. `daring`, from 0 to 1, is how much of the leeway a network allows. */
export function safeSlides(view: MergeView, network: Network | null, daring = 1): Direction[] {
  const position = toPosition(view)
  const isLearned = knows(network, view, position)
  const options = isLearned ? rankByNetwork(position, network) : rankByHeuristic(position, HINT_EFFORT)
  const best = options[0]?.value ?? 0
  const leastRisk = Math.max(0, -best)
  const least = isLearned
    ? -leastRisk - daring * (LEEWAY.share * leastRisk + LEEWAY.margin)
    : best - SAFE_REGRET * heuristicUnit(position)
  return options.filter(({ value }) => value >= least).map(({ direction }) => direction)
}
