import { expect, onTestFinished, test } from 'vitest'
import { formatChance, formatCount, formatTime, parseCount, parseNumber } from '../../../src/shared/i18n/format'
import { setTranslation, translation } from '../../../src/shared/i18n/translation'

test('counts are grouped in threes', () => {
  expect([0, 999, 1000, 1234567].map(formatCount)).toEqual(['0', '999', '1,000', '1,234,567'])
})

test('a count can be typed as the language writes it', () => {
  expect(['1000', ' 1,000 ', '１２', '1.000', '1,5', '-1', ''].map(parseCount)).toEqual([
    1000,
    1000,
    12,
    NaN,
    NaN,
    NaN,
    NaN,
  ])
  const english = translation()
  onTestFinished(() => setTranslation(english))
  setTranslation({ language: 'de', locale: 'de-DE', messages: {} })
  expect(['1.000', '1.5', '1,000'].map(parseCount)).toEqual([1000, NaN, NaN])
})

test.each([
  ['en-US', [1.5, 1.5, 1500, 1.5, 1500]],
  ['de-DE', [1.5, 1.5, 1.5, 1500, 1500]],
  ['fr-FR', [1.5, 1.5, 1.5, NaN, 1500]],
  ['de-CH', [1.5, 1.5, NaN, 1.5, 1500]],
])('in %s a typed number is read as the app shows numbers, or refused', (locale, numbers) => {
  const before = translation()
  onTestFinished(() => setTranslation(before))
  setTranslation({ language: 'de', locale, messages: {} })
  expect(['1,5', '1.5', '1,500', '1.500', '1\u202F500'].map(parseNumber)).toEqual(numbers)
  expect(['0,125', ',5', '2.', ' １６７ '].map(parseNumber)).toEqual([0.125, 0.5, 2, 167])
  expect(['', '1 5', '1,5,0', '1e2', '0x10', '-1', '12ms'].map(parseNumber).filter((n) => !Number.isNaN(n))).toEqual([])
})

test('times are cut, never rounded up', () => {
  expect([formatTime(59_999), formatTime(65_329, 2), formatTime(65_099, 1), formatTime(7_265_000)]).toEqual([
    '0:59',
    '1:05.32',
    '1:05.0',
    '2:01:05',
  ])
})

test('a time has the decimal mark of the language', () => {
  const before = translation()
  onTestFinished(() => setTranslation(before))
  setTranslation({ language: 'de', locale: 'de', messages: {} })
  expect(formatTime(65_329, 2)).toBe('1:05,32')
})

test('a chance is never shown as a certainty', () => {
  expect([0.001, 0.394, 0.9712, 0.99999].map(formatChance)).toEqual(['<1%', '39%', '97.1%', '99.9%'])
})
