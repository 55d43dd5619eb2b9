import { readFileSync, statSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { loadModels, weightsFile } from '../../../../bench/coach/merge-players'
import { networkFor, readNetwork } from '../../../../src/shared/ai/merge'
import { toPosition } from '../../../../src/shared/ai/merge/board/grid'
import { findScales } from '../../../../src/shared/ai/merge/search/lifespan'
import { writeNetwork } from '../../../../src/shared/ai/merge/search/network'
import { MERGE_VARIANTS } from '../../../../src/shared/engine'
import { models, parseView, rules } from './support'

const wide = MERGE_VARIANTS['2048-5x5']
const { lifespan } = models.people

describe('the networks', () => {
  it('cover every game on 4×4, and the variant on 5×5', () => {
    expect([rules, { ...rules, goal: 64, largerPercent: 50 }, wide].map(networkFor)).toEqual(['4x4', '4x4', '5x5'])
    for (const change of [{ size: 6 }, { goal: 4096 }, { largerPercent: 10 }, { blockedMoveAddsTile: false }]) {
      expect(networkFor({ ...wide, ...change })).toBeNull()
    }
  })

  it('weigh at most 10 MB in all', () => {
    const sizes = ['4x4', '5x5', 'people'].map((name) => statSync(weightsFile(name)).size)
    expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(10e6)
  })

  it('write what they read, and refuse a cut file', () => {
    expect(readFileSync(weightsFile('4x4')).equals(new Uint8Array(writeNetwork(lifespan)))).toBe(true)
    expect(() => readNetwork('4x4', new ArrayBuffer(2))).toThrow('wrong length')
  })

  it.each([
    [4, (grid) => lifespan.evaluate(grid, findScales(grid, 7))],
    [5, (grid) => loadModels(wide).network.risk(grid)],
  ])('see a board %i wide and its mirror images alike', (size, evaluate) => {
    const valueWith = (rankAt) =>
      evaluate(Uint8Array.from({ length: size * size }, (_, cell) => rankAt(Math.floor(cell / size), cell % size)))
    const rankAt = (row, column) => (3 * row + column * column) % 8
    expect(valueWith((row, column) => rankAt(column, row))).toBeCloseTo(valueWith(rankAt), 9)
    expect(valueWith((row, column) => rankAt(row, size - 1 - column))).toBeCloseTo(valueWith(rankAt), 9)
  })
})

it.each([
  ['2048 512 16 1', [12, 10, 5, 1]],
  ['8192 4096 512 1', [12, 11, 10, 1]],
  ['4096 2048 1024 16', [12, 11, 10, 5]],
  ['32768 16384 512 256', [12, 11, 10, 9]],
  [`${2 ** 30} ${2 ** 29} 64 2`, [12, 11, 7, 2]],
])('the tiles %s are scaled to the ranks %o', (row, ranks) => {
  const { grid, topRank } = toPosition(parseView(`${row}/0 0 0 0/0 0 0 0/0 0 0 0`))
  expect(Array.from(grid.subarray(0, 4), (rank) => findScales(grid, topRank).at(-1)[rank])).toEqual(ranks)
})

it('sees a large board once with 8192 on top and once with 4096', () => {
  const { grid, topRank } = toPosition(parseView('32768 16384 512 256/0 0 0 0/0 0 0 0/0 0 0 0'))
  expect(findScales(grid, topRank).map((scale) => Array.from(grid.subarray(0, 4), (rank) => scale[rank]))).toEqual([
    [13, 12, 10, 9],
    [12, 11, 10, 9],
  ])
})
