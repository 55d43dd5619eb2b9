import { expect, it } from 'vitest'
import { deepEqual } from '../../../src/shared/engine'

it('ignores the order of keys', () => {
  expect(deepEqual({ a: [1, { b: null }], c: 'x' }, { c: 'x', a: [1, { b: null }] })).toBe(true)
})

it.each([
  [{ a: 1 }, { a: 1, b: 2 }],
  [{ a: 1 }, { b: 1 }],
  [{ a: null }, { a: {} }],
  [
    [1, 2],
    [2, 1],
  ],
  [1, '1'],
])('tells %j from %j', (a, b) => {
  expect([deepEqual(a, b), deepEqual(b, a)]).toEqual([false, false])
})
