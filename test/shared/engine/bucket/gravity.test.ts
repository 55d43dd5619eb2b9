import { expect, it } from 'vitest'
import { TICK, timePerRow } from '../../../../src/shared/engine'

const LEVELS = Array.from({ length: 25 }, (_, at) => at + 1)

it('follows the curve’s formula, capped at level 20', () => {
  const seconds = (level: number) => (0.8 - 0.007 * (level - 1)) ** (level - 1)
  const expected = LEVELS.map((level) => Math.round(seconds(Math.min(level, 20)) * 60 * TICK))
  expect(LEVELS.map((level) => timePerRow('curve', level))).toEqual(expected)
})

it('passes a row a tick at level 14', () => {
  expect(LEVELS.find((level) => timePerRow('curve', level) < TICK)).toBe(14)
})

it('shortens Classic’s beat by 4 ticks a level, down to 6', () => {
  expect([1, 2, 11, 12, 13, 99].map((level) => timePerRow('beat', level) / TICK)).toEqual([48, 44, 8, 6, 6, 6])
})
