// Trains the strong player's networks.

import { percent } from '../../bench/coach/report'
import { type NetworkName, writeNetwork } from '../../src/shared/ai/merge/search/network'
import { RiskNetwork } from '../../src/shared/ai/merge/search/risk'
import { MERGE_VARIANTS } from '../../src/shared/engine'
import type { Checkpoints } from './checkpoints'
import { LifespanLearner, type LifespanStage } from './lifespan-learner'
import { RiskLearner, type RiskStage } from './risk-learner'

const SEED = 1_000_000_000

const LIFESPAN_STAGES: readonly LifespanStage[] = [
  { moves: 20e6, rate: 0.5 },
  { moves: 25e6, rate: 0.4, promoted: 12 },
  { moves: 45e6, rate: 0.25, promoted: 13 },
  ...Array.from({ length: 10 }, () => ({ moves: 50e6, rate: 1, isCoherent: true })),
]

const RISK_STAGES: readonly RiskStage[] = [
  { moves: 18e6, horizon: 100, rate: 0.4, largerPercent: 50 },
  { moves: 14e6, horizon: 100, rate: 0.15, largerPercent: 50 },
  { moves: 8e6, horizon: 100, rate: 0.05, largerPercent: 50 },
]

export function trainStrong(name: NetworkName, checkpoints: Checkpoints): ArrayBuffer {
  if (name === '4x4') {
    const learner = new LifespanLearner()
    checkpoints.train({
      name,
      weights: learner.state,
      seed: SEED,
      stages: LIFESPAN_STAGES,
      run: (stage, rng) => `${Math.round(learner.train(stage, rng))} moves a game, looking one move ahead`,
    })
    return writeNetwork(learner.network)
  }
  const network = new RiskNetwork()
  checkpoints.train({
    name,
    weights: network.weights,
    seed: SEED,
    stages: RISK_STAGES,
    run: (stage, rng) =>
      `${percent(new RiskLearner(network, MERGE_VARIANTS['2048-5x5'], rng).train(stage))} won, looking one move ahead`,
  })
  return writeNetwork(network)
}
