import { expect, test } from 'vitest'
import { fitLogistic } from '../../../../src/shared/ai/merge/people/logistic'
import { createRng, seedRandom } from '../../../../src/shared/engine'

const rng = createRng(seedRandom(1))
const truth = ([helps, harms]) => 1 / (1 + Math.exp(-(1 + helps / 25 - harms / 2)))
const cases = Array.from({ length: 5000 }, () => {
  const measures = [rng.below(100), rng.below(12), 7]
  return { measures, succeeded: rng.below(1000) < 1000 * truth(measures) }
})
const chanceFrom = fitLogistic(cases)

test.each([
  [10, 10],
  [50, 6],
  [90, 2],
])('finds the chance that cases were drawn with, at %d and %d', (...measures) => {
  expect(chanceFrom([...measures, 7])).toBeCloseTo(truth(measures), 1)
})

test('does not run on past what the cases show', () => {
  expect(chanceFrom([50, 1000, 7])).toBe(chanceFrom([50, 20, 7]))
})
