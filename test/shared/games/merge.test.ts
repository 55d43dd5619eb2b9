import { expect, test } from 'vitest'
import { MERGE_VARIANTS } from '../../../src/shared/engine'
import { largestPossible, MERGE_GAME } from '../../../src/shared/games/merge'

const small = { ...MERGE_VARIANTS['1024'], size: 3 }

test.each([
  [[], 512],
  [[512, 256, 128, 64], 512],
  [[512, 512], 1024],
  [[512, 256, 128, 128], 1024],
  [[4096, 2], 4096],
])('on a 3×3 board with %j, the largest tile is %d', (tiles, largest) => {
  expect(largestPossible(small, [tiles])).toBe(largest)
})

test('a new game is not handed a goal that only an edited board could reach', () => {
  expect(MERGE_GAME.nextRules(small).goal).toBe(512)
})
