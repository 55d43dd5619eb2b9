import { expect, test } from 'vitest'
import { measureAccuracy, findWorstMoves } from '../../../src/shared/ai/verdict'

const verdict = (quality: number | null, worstQuality?: number) => ({
  outlook: 1,
  quality,
  worstQuality,
  mistake: null,
})

test('accuracy is the mean quality where any move could have been worthless', () => {
  expect(measureAccuracy([verdict(1), verdict(0.5), verdict(null)])).toBe(0.75)
})

test('moves with nothing at stake do not hide one that threw half away', () => {
  expect(measureAccuracy([...Array.from({ length: 100 }, () => verdict(1, 1)), verdict(0.5, 0)])).toBe(0.5)
})

test('a game with nothing at stake has no accuracy', () => {
  expect(measureAccuracy([verdict(null), verdict(1, 1)])).toBeNull()
})

test('a move counts by what was at stake in it', () => {
  // All of a small stake is thrown away, and all of a large one kept.
  expect(measureAccuracy([verdict(0.75, 0.75), verdict(1, 0.25)])).toBe(0.75)
})

const mistakes = (...severities: number[]) =>
  severities.map((severity) => ({ ...verdict(0), mistake: severity ? { severity, better: 0, reason: 0 } : null }))

test('the five costliest mistakes are listed, in the order of play', () => {
  expect(findWorstMoves(mistakes(1, 9, 0, 2, 8, 5, 3, 7, 6))).toEqual([1, 4, 5, 7, 8])
})

test('the worst mistake of an episode stands for it', () => {
  expect(findWorstMoves(mistakes(3, 9, 4, 0, 2, 0, 0, 1), 2)).toEqual([1, 4, 7])
})

test('an episode reaches exactly as far as its length, both ways', () => {
  expect(findWorstMoves(mistakes(1, 0, 9, 0, 1), 2)).toEqual([2])
  expect(findWorstMoves(mistakes(1, 0, 0, 9, 0, 0, 1), 2)).toEqual([0, 3, 6])
})
