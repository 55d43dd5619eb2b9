import { mkdtempSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { ChanceLearner } from '../../../../scripts/train/chance-learner'
import { Checkpoints } from '../../../../scripts/train/checkpoints'
import { LifespanLearner } from '../../../../scripts/train/lifespan-learner'
import { RiskLearner } from '../../../../scripts/train/risk-learner'
import { RiskNetwork } from '../../../../src/shared/ai/merge/search/risk'
import { fitHabits } from '../../../../scripts/train/fit-habits'
import { ChanceNetwork } from '../../../../src/shared/ai/merge/people/chance-network'
import { createRng, MERGE_VARIANTS, seedRandom } from '../../../../src/shared/engine'
import { simulateGame, models } from './support'

const { people } = models

test('a run that is stopped goes on from its checkpoint, to the weights of an unbroken one', () => {
  const checkpoints = new Checkpoints(mkdtempSync(join(tmpdir(), 'tilefall-')), () => {})
  onTestFinished(() => checkpoints.clear())
  const run = (stages, given?) => {
    const [weights, studied] = [new Float32Array(1), []]
    const train = (stage, rng) => void (studied.push(stage), (weights[0] += stage * rng.below(1000)))
    checkpoints.train({ name: 'test', weights, seed: 1, stages, given, run: train })
    return { weight: weights[0], studied }
  }
  run([1, 2])
  const resumed = run([1, 2, 3])
  expect(resumed.studied).toEqual([3])
  expect(run([1, 2, 3], 'something else')).toEqual({ weight: resumed.weight, studied: [1, 2, 3] })
})

test('the fit finds the habits that games were played with', () => {
  const { habits } = fitHabits(
    [1, 2, 3].map((seed) => simulateGame('casual', seed).moves),
    people.lifespan,
  )
  expect(habits.away).toBeLessThan(-2)
  expect(habits.cornered).toBeGreaterThan(1)
  expect(habits.free).toBeGreaterThan(1)
})

test('a chance network learns that a full board is worse than a roomy one', () => {
  const network = new ChanceNetwork()
  new ChanceLearner(network, people.styleAt('beginner'), 8, createRng(seedRandom(1))).train({ moves: 6e4, rate: 0.3 })
  const roomy = Uint8Array.of(7, 6, 4, 2, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)
  const full = Uint8Array.of(7, 6, 4, 2, 2, 3, 5, 1, 3, 4, 2, 3, 1, 2, 3, 0)
  expect(network.evaluateGrid(full)).toBeLessThan(network.evaluateGrid(roomy) - 1)
})

test('the lifespan network plays longer games as it learns', () => {
  const learner = new LifespanLearner()
  const lengths = [1e4, 2e5, 3e4].map((moves, seed) => learner.train({ moves, rate: 0.5 }, createRng(seedRandom(seed))))
  expect(lengths[2]).toBeGreaterThan(1.2 * lengths[0])
})

test('the 5×5 network learns the same weights from the same seed', () => {
  const learn = (seed) => {
    const network = new RiskNetwork()
    const stage = { moves: 2000, horizon: 50, rate: 0.5, largerPercent: 50 }
    new RiskLearner(network, MERGE_VARIANTS['2048-5x5'], createRng(seedRandom(seed))).train(stage)
    return Buffer.from(network.weights.buffer)
  }
  expect([learn(1).equals(learn(1)), learn(1).equals(learn(2))]).toEqual([true, false])
})
