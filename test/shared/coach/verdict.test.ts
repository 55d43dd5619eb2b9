import { expect, test } from 'vitest'
import { accuracyOf } from '../../../src/shared/coach/verdict'

const verdict = (quality: number | null, worstQuality?: number) => ({
  outlook: 1,
  quality,
  worstQuality,
  mistake: null,
})

test('accuracy is the mean quality where any move could have been worthless', () => {
  expect(accuracyOf([verdict(1), verdict(0.5), verdict(null)])).toBe(0.75)
})

test('moves with nothing at stake do not hide one that threw half away', () => {
  expect(accuracyOf([...Array.from({ length: 100 }, () => verdict(1, 1)), verdict(0.5, 0)])).toBe(0.5)
})

test('a game with nothing at stake has no accuracy', () => {
  expect(accuracyOf([verdict(null), verdict(1, 1)])).toBeNull()
})
