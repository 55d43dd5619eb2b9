import { expect, it } from 'vitest'
import { createRng, seedRandom, shuffled } from '../../../src/shared/engine'

it('goes on from a kept state as it would have', () => {
  const rng = createRng(seedRandom(5))
  rng.below(7)
  const resumed = createRng(JSON.parse(JSON.stringify(rng.state())))
  expect([resumed.below(1e6), resumed.below(1e6)]).toEqual([rng.below(1e6), rng.below(1e6)])
})

it('spreads the first draw of neighbouring seeds evenly', () => {
  const counts = Array(8).fill(0)
  for (let seed = 0; seed < 4000; seed++) counts[createRng(seedRandom(seed)).below(8)]++
  expect(counts.map((count) => Math.abs(count - 500) < 75)).toEqual(Array(8).fill(true))
})

it('shuffles into every order equally often', () => {
  const rng = createRng(seedRandom(5))
  const orders = Array.from({ length: 6000 }, () => shuffled(['a', 'b', 'c'], rng).join(''))
  for (const order of ['abc', 'acb', 'bac', 'bca', 'cab', 'cba']) {
    expect(orders.filter((drawn) => drawn === order).length / 1000).toBeCloseTo(1, 0.6)
  }
})
