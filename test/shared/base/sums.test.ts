import { expect, test } from 'vitest'
import { median } from '../../../src/shared/base/sums'

test.each([
  [[], undefined, undefined],
  [[7], 7, 7],
  [[100, 9, 20], 20, 20],
  [[100, 9, 20, 3], 9, 20],
  [[Infinity, 5, Infinity, 1], 5, Infinity],
])('the median of %j is %s, or %s if the upper is asked for', (values, lower, upper) => {
  expect([median(Object.freeze(values)), median(values, 'upper')]).toEqual([lower, upper])
})
