// The coach for the standard games: expectimax over a network. An option's value is minus its raw risk of losing.
// Most boards are safe and one move's look is enough; the search goes deeper only as the risk grows.

import { calibratedRisk } from './calibration'
import { Expectimax, type Option } from './expectimax'
import { type MergeView, type Position, positionOf } from './grid'
import { type Network, suits } from './network'
import { GOAL_RANK } from './tuples'

/** The raw risks above which the search looks a second and a third move ahead. */
const DEEPEN_ABOVE = [0.003, 0.03]

/** False past the goal, and for a typed board with a tile smaller than any new one. */
export function knows(network: Network | null, view: MergeView, position: Position): network is Network {
  return network !== null && position.goalRank === GOAL_RANK && suits(network.name, view.rules)
}

/** Whether the coach can give a calibrated chance to win here. */
export function hasChance(view: MergeView, network: Network | null): boolean {
  return knows(network, view, positionOf(view))
}

export function learnedSearch(position: Position, network: Network): Expectimax {
  return new Expectimax(position, { leaves: network.tuples, won: 0, lost: -1 })
}

export function rankByNetwork(position: Position, network: Network): Option[] {
  const search = learnedSearch(position, network)
  let options = search.rank(1)
  for (let depth = 2; depth - 2 < DEEPEN_ABOVE.length; depth++) {
    if (options.length === 0 || -options[0]!.value <= DEEPEN_ABOVE[depth - 2]!) break
    options = search.rank(depth)
  }
  return options
}

export function riskOf({ value }: Option, network: Network): number {
  return calibratedRisk(network.curve, -value)
}
