import { expect, it } from 'vitest'
import { fuzzCase } from '../../support/fuzz'

it('makes a playable game or a clean refusal of every mutated save', () => {
  const outcomes = { opened: 0, refused: 0 }
  for (let number = 0; number < 3000; number++) outcomes[fuzzCase(number)]++
  // A fuzzer that only ever got one of the two would prove little.
  expect(outcomes.opened).toBeGreaterThan(600)
  expect(outcomes.refused).toBeGreaterThan(600)
})
