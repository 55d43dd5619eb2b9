import { expect, it } from 'vitest'
import { measureLog, MODES, parseTokens, appendToken } from '../../../src/shared/engine'

it('reads letters as inputs and digits as waits', () => {
  expect(parseTokens('12ll3cx')).toEqual([12, 'l', 'l', 3, 'c', 'x'])
  expect(parseTokens('')).toEqual([])
})

it('writes waits that follow one another as one', () => {
  expect([3, 'l', 9, 1, 95, 'x'].reduce<string>(appendToken, '')).toBe('3l105x')
})

it.each([
  ['', { actions: 0, ticks: 0, turns: 0 }],
  ['L R U ', { actions: 3, ticks: 0, turns: 3 }],
  ['12l3cx 40r', { actions: 7, ticks: 55, turns: 1 }],
  ['600 7', { actions: 2, ticks: 607, turns: 1 }],
])('measures %j', (log, size) => {
  expect(measureLog(log)).toEqual(size)
})

it('knows each mode’s actions', () => {
  const tokens = ['L', 'U', 'x', 'q', 'toString', 5]
  expect(tokens.filter((token) => MODES['1024'].isAction(token))).toEqual(['L', 'U'])
  expect(tokens.filter((token) => MODES.bucket.isAction(token))).toEqual(['L', 'x', 5])
})
