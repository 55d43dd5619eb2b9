import { expect, test } from 'vitest'
import { choosePuzzles, clearAnswers, runToEnd } from '../../../src/shared/learn/mining'
import { puzzle } from './studies'

const answersTo = (losses: Record<string, number>) => clearAnswers(new Map(Object.entries(losses)), 40, 20)

test('every move about as good as the best is an answer, and a blurred edge leaves none', () => {
  expect(answersTo({ b: 10, a: 0, c: 90 })).toEqual(['a', 'b'])
  expect(answersTo({ a: 0, b: 35, c: 45 })).toEqual([])
  expect(answersTo({ a: 0, b: 5 })).toEqual([])
})

test('an episode gives its costliest clear slip, and fatal slips are at most a quarter', () => {
  const slip = (turn: number, cost: number, { isFatal = false, isClear = true } = {}) => ({
    turn,
    cost,
    kind: '',
    isFatal,
    puzzle: () => (isClear ? puzzle({ turn }) : undefined),
  })
  const turnsOf = (...slips: ReturnType<typeof slip>[]) => runToEnd(choosePuzzles(slips, 2)).map(({ turn }) => turn)
  const fatal = [slip(90, 9, { isFatal: true }), slip(99, 8, { isFatal: true })]
  expect(turnsOf(slip(10, 1), slip(11, 2), slip(12, 3, { isClear: false }), ...fatal)).toEqual([11])
  expect(turnsOf(slip(8, 1), slip(10, 3), slip(12, 2))).toEqual([10])
  expect(turnsOf(slip(7, 1), slip(10, 3), slip(13, 2))).toEqual([10, 13, 7])
  expect(turnsOf(slip(10, 1), slip(20, 2), slip(30, 3), ...fatal)).toEqual([30, 20, 10, 90])
})
