import { describe, expect, it } from 'vitest'
import { scoreClear, scorePlainClear, type Spin, type Streaks } from '../../../../src/shared/engine'
import { after, bucketWith, variantRules } from '../../../support/play'

const fresh: Streaks = { combo: 0, difficult: false }
const chained: Streaks = { combo: 0, difficult: true }

describe('the score table', () => {
  // Lines, spin, points, points after a difficult clear, and whether the chain holds afterwards.
  it.each<[number, Spin, number, number, boolean]>([
    [0, 'none', 0, 0, true],
    [1, 'none', 100, 100, false],
    [2, 'none', 300, 300, false],
    [3, 'none', 500, 500, false],
    [4, 'none', 800, 1200, true],
    [0, 'mini', 100, 100, true],
    [1, 'mini', 200, 300, true],
    [2, 'mini', 400, 600, true],
    [0, 'full', 400, 400, true],
    [1, 'full', 800, 1200, true],
    [2, 'full', 1200, 1800, true],
    [3, 'full', 1600, 2400, true],
  ])('pays %d lines with spin %s', (lines, spin, points, chainedPoints, holds) => {
    const clear = { lines, spin, emptied: false }
    expect(scoreClear(clear, fresh, 1)).toMatchObject({ points, backToBack: false, difficult: holds && lines > 0 })
    expect(scoreClear(clear, chained, 7)).toMatchObject({
      points: chainedPoints * 7,
      backToBack: chainedPoints > points,
      difficult: holds,
    })
  })

  it.each<[number, Spin, Streaks, number]>([
    [1, 'none', fresh, 100 + 800],
    [2, 'none', fresh, 300 + 1200],
    [3, 'none', chained, 500 + 1800],
    [4, 'none', fresh, 800 + 2000],
    [4, 'none', chained, 1200 + 3200],
    [2, 'full', chained, 1800 + 1200],
  ])('adds the bonus for emptying the bucket in case %#', (lines, spin, before, points) => {
    expect(scoreClear({ lines, spin, emptied: true }, before, 2).points).toBe(points * 2)
  })

  it('adds 50 for each earlier clear in a row, which back-to-back does not multiply', () => {
    const before = { combo: 3, difficult: true }
    expect(scoreClear({ lines: 4, spin: 'none', emptied: false }, before, 2)).toMatchObject({
      points: (1200 + 150) * 2,
      combo: 4,
    })
    expect(scoreClear({ lines: 0, spin: 'full', emptied: false }, before, 1)).toMatchObject({ points: 400, combo: 0 })
  })

  it('has plain line scores for Classic', () => {
    expect([0, 1, 2, 3, 4].map((lines) => scorePlainClear(lines, 3).points)).toEqual([0, 300, 900, 1500, 2400])
  })
})

describe('in play', () => {
  it('pays 2 a row for a hard drop, 1 for a soft one and nothing for gravity, at any level', () => {
    const game = bucketWith({
      rules: variantRules('marathon', { startLevel: 5 }),
      piece: { shape: 'O', facing: 0, x: 4, y: 10 },
    })
    expect(['x', 'dDD', `d${'D'.repeat(15)}`, '100'].map((keys) => after(game, keys).score)).toEqual([20, 3, 10, 0])
  })

  it.each([
    ['marathon', 800 + (1200 + 50 + 3200)],
    ['classic', 800 + 800],
  ] as const)('carries the streaks from shape to shape in %s', (variant, points) => {
    const game = bucketWith({ rules: variantRules(variant), rows: Array(8).fill('#####.####'), queue: 'II' })
    expect(after(game, 'cxcx')).toMatchObject({ score: points + 2 * 17 * 2, lines: 8, field: [] })
  })

  it('multiplies by the level before the clear', () => {
    const game = bucketWith({ rows: ['#.........', '###....###'], piece: { shape: 'I', facing: 0, x: 3, y: -2 } })
    expect([9, 10].map((lines) => after({ ...game, lines }, 'x').score)).toEqual([100, 200])
  })
})
