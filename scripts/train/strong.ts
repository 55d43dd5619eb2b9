// Trains one of the strong player's networks.

import { percent } from '../../bench/coach/report'
import { type NetworkName, RULES_OF_NETWORK, writeWeights } from '../../src/shared/ai/merge/search/network'
import { RiskNetwork } from '../../src/shared/ai/merge/search/risk'
import type { Checkpoints } from './checkpoints'
import { RiskLearner, type RiskStage } from './risk-learner'

const SEED = 1_000_000_000

/** Even odds for the two new tiles make the game harder, which teaches more about trouble than the real odds do. */
const LESSONS: Record<NetworkName, readonly RiskStage[]> = {
  '4x4': [
    { moves: 25e6, horizon: 50, rate: 0.5, largerPercent: 50 },
    { moves: 45e6, horizon: 100, rate: 0.3, largerPercent: 50 },
    { moves: 45e6, horizon: 100, rate: 0.15, largerPercent: 50 },
    { moves: 25e6, horizon: 100, rate: 0.05, largerPercent: 50 },
    { moves: 20e6, horizon: 100, rate: 0.02, largerPercent: 25 },
  ],
  '5x5': [
    { moves: 18e6, horizon: 100, rate: 0.4, largerPercent: 50 },
    { moves: 14e6, horizon: 100, rate: 0.15, largerPercent: 50 },
    { moves: 8e6, horizon: 100, rate: 0.05, largerPercent: 50 },
  ],
}

export function trainStrong(name: NetworkName, checkpoints: Checkpoints): ArrayBuffer {
  const rules = RULES_OF_NETWORK[name]
  const tuples = new RiskNetwork(rules.size)
  checkpoints.train({
    name,
    weights: tuples.weights,
    seed: SEED,
    lessons: LESSONS[name],
    study: (lesson, rng) => `${percent(new RiskLearner(tuples, rules, rng).study(lesson))} won looking one move ahead`,
  })
  return writeWeights(tuples)
}
