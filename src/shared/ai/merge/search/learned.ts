// The strong player of the standard games: expectimax over a network. An option's value is minus its risk of losing.
// Most boards are safe and one move's look is enough; the search goes deeper only as the risk grows.

import { Expectimax, type SlideValue } from './expectimax'
import type { MergeView, Position } from '../board/grid'
import { type Network, type NetworkName, suits } from './network'
import { GOAL_RANK } from './risk'

/** The risks above which the search looks a second and a third move ahead. */
const DEEPEN_ABOVE: Record<NetworkName, readonly number[]> = { '4x4': [0.008, 0.025], '5x5': [0.0004, 0.004] }
/** Only a board that is both roomy and at risk comes near this many slides. */
const MOST_NODES = 40_000

/** False past the goal, and for a typed board with a tile smaller than any new one. */
export function knows(network: Network | null, view: MergeView, position: Position): network is Network {
  return network !== null && position.goalRank === GOAL_RANK && suits(network.name, view.rules)
}

export function learnedSearch(position: Position, network: Network): Expectimax {
  return new Expectimax(position, { leaves: network.tuples, won: 0, lost: -1 })
}

export function rankByNetwork(position: Position, network: Network): SlideValue[] {
  const search = learnedSearch(position, network)
  let options = search.rank(1)
  let depth = 1
  for (const threshold of DEEPEN_ABOVE[network.name]) {
    if (options.length === 0 || -options[0]!.value <= threshold) break
    options = search.rankWithin(++depth, MOST_NODES) ?? options
  }
  return options
}
