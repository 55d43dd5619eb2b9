import { readFileSync, statSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { loadNetwork, weightsFile } from '../../../../bench/coach/merge-players'
import { Learner } from '../../../../scripts/train/learner'
import { networkFor, readNetwork } from '../../../../src/shared/coach/merge'
import { calibratedRisk } from '../../../../src/shared/coach/merge/calibration'
import { NETWORK_NAMES, RULES_OF_NETWORK, writeWeights } from '../../../../src/shared/coach/merge/network'
import { fromLogOdds, TupleNetwork } from '../../../../src/shared/coach/merge/tuples'
import { diceFrom, MERGE_VARIANTS, seedRandom } from '../../../../src/shared/engine'

const { rules } = MERGE_VARIANTS['1024']

describe('the networks', () => {
  it('cover the three variants and no other rules', () => {
    const names = (['1024', '2048', '2048-5x5'] as const).map((variant) => networkFor(MERGE_VARIANTS[variant].rules))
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
    expect(readFileSync(weightsFile('4x4')).equals(new Uint8Array(writeWeights(loadNetwork(rules).tuples)))).toBe(true)
  })

  it.each(NETWORK_NAMES)('%s sees a board and its mirror images alike', (name) => {
    const { size } = RULES_OF_NETWORK[name]
    const { tuples } = loadNetwork(RULES_OF_NETWORK[name])
    const riskOf = (rankAt: (row: number, column: number) => number): number =>
      tuples.risk(Uint8Array.from({ length: size * size }, (_, cell) => rankAt(Math.floor(cell / size), cell % size)))
    const rankAt = (row: number, column: number): number => (3 * row + column * column) % 8
    expect(riskOf((row, column) => rankAt(column, row))).toBeCloseTo(riskOf(rankAt), 9)
    expect(riskOf((row, column) => rankAt(row, size - 1 - column))).toBeCloseTo(riskOf(rankAt), 9)
  })

  it('learn the same weights from the same seed', () => {
    const learn = (seed: number): Buffer => {
      const tuples = new TupleNetwork(4)
      new Learner(tuples, rules, diceFrom(seedRandom(seed))).study({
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

describe('calibration', () => {
  it('follows the curve between its corners and a slope of one beyond them', () => {
    const curve = { raw: [-2, 0, 2], actual: [-5, -1, 0] }
    const pairs = [
      [-4, -7],
      [-1, -3],
      [0, -1],
      [1, -0.5],
      [3, 1],
    ] as const
    for (const [raw, actual] of pairs)
      expect(calibratedRisk(curve, fromLogOdds(raw))).toBeCloseTo(fromLogOdds(actual), 9)
    expect([calibratedRisk(curve, 0), calibratedRisk(curve, 1)]).toEqual([0, 1])
  })

  it.each(NETWORK_NAMES)('of %s rises, so that chances keep the order of the ranking', (name) => {
    const { raw, actual } = loadNetwork(RULES_OF_NETWORK[name]).curve
    expect(raw).toHaveLength(actual.length)
    for (const list of [raw, actual]) expect(list).toEqual(list.toSorted((a, b) => a - b))
  })
})
