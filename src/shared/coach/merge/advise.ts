import type { Direction } from '../../engine'
import { rankByHeuristic, stakeOf } from './general'
import { gradeByRegret, gradeByRisk } from './grade'
import { type MergeView, positionOf } from './grid'
import { knows, rankByNetwork, riskOf } from './learned'
import type { Network } from './network'

export interface RankedSlide {
  readonly direction: Direction
  /** The chance to win after this slide with the coach playing on, or null where none is calibrated. */
  readonly chance: number | null
  /** From 0 to 1, and 1 for the best. */
  readonly strength: number
}

export interface MergeAdvice {
  /** The legal directions, best first. Empty when the game is over. */
  readonly ranking: readonly RankedSlide[]
}

export function adviseSlide(view: MergeView, network: Network | null): MergeAdvice {
  const position = positionOf(view)
  if (knows(network, view, position)) {
    let bestRisk: number | undefined
    const ranking = rankByNetwork(position, network).map((option) => {
      const risk = riskOf(option, network)
      bestRisk ??= risk
      return { direction: option.direction, chance: 1 - risk, strength: gradeByRisk(risk, bestRisk) }
    })
    return { ranking }
  }
  const options = rankByHeuristic(position)
  const ranking = options.map(({ direction, value }) => {
    return { direction, chance: null, strength: gradeByRegret((options[0]!.value - value) / stakeOf(position)) }
  })
  return { ranking }
}
