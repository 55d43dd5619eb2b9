import { readFileSync, statSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { loadModels, weightsFile } from '../../../../bench/coach/merge-players'
import { RiskLearner } from '../../../../scripts/train/risk-learner'
import { networkFor, readNetwork } from '../../../../src/shared/ai/merge'
import { NETWORK_NAMES, RULES_OF_NETWORK, writeWeights } from '../../../../src/shared/ai/merge/search/network'
import { RiskNetwork } from '../../../../src/shared/ai/merge/search/risk'
import { createRng, MERGE_VARIANTS, seedRandom } from '../../../../src/shared/engine'

const rules = MERGE_VARIANTS['1024']

describe('the networks', () => {
  it('cover the three variants and no other rules', () => {
    const names = (['1024', '2048', '2048-5x5'] as const).map((variant) => networkFor(MERGE_VARIANTS[variant]))
    expect(names).toEqual(['4x4', '4x4', '5x5'])
    for (const change of [{ size: 5 }, { goal: 2048 }, { largerPercent: 50 }, { blockedMoveAddsTile: true }]) {
      expect(networkFor({ ...rules, ...change })).toBeNull()
    }
  })

  it('weigh at most 6 MB in all', () => {
    expect(NETWORK_NAMES.reduce((sum, name) => sum + statSync(weightsFile(name)).size, 0)).toBeLessThanOrEqual(6e6)
  })

  it('refuse an unknown name and a cut file', () => {
    expect(() => readNetwork('6x6', new ArrayBuffer(2))).toThrow('no network')
    expect(() => readNetwork('4x4', new ArrayBuffer(2))).toThrow('wrong length')
  })

  it('write what they read', () => {
    expect(
      readFileSync(weightsFile('4x4')).equals(new Uint8Array(writeWeights(loadModels(rules).network.tuples))),
    ).toBe(true)
  })

  it.each(NETWORK_NAMES)('%s sees a board and its mirror images alike', (name) => {
    const { size } = RULES_OF_NETWORK[name]
    const { tuples } = loadModels(RULES_OF_NETWORK[name]).network
    const riskOf = (rankAt: (row: number, column: number) => number): number =>
      tuples.risk(Uint8Array.from({ length: size * size }, (_, cell) => rankAt(Math.floor(cell / size), cell % size)))
    const rankAt = (row: number, column: number): number => (3 * row + column * column) % 8
    expect(riskOf((row, column) => rankAt(column, row))).toBeCloseTo(riskOf(rankAt), 9)
    expect(riskOf((row, column) => rankAt(row, size - 1 - column))).toBeCloseTo(riskOf(rankAt), 9)
  })

  it('learn the same weights from the same seed', () => {
    const learn = (seed: number): Buffer => {
      const tuples = new RiskNetwork(4)
      new RiskLearner(tuples, rules, createRng(seedRandom(seed))).study({
        moves: 2000,
        horizon: 50,
        rate: 0.5,
        largerPercent: 50,
      })
      return Buffer.from(tuples.weights.buffer)
    }
    expect(learn(1).equals(learn(1))).toBe(true)
    expect(learn(1).equals(learn(2))).toBe(false)
  })
})
