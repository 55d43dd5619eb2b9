import { expect, it } from 'vitest'
import { findTurningPoint } from '../../../../../src/shared/ai/bucket/review/turning-point'

const game = (...moves: [outlook: number, severity?: number][]) =>
  moves.map(([outlook, severity]) => ({
    outlook,
    quality: 0,
    mistake: severity ? { severity, better: null, reason: null } : null,
  }))

it('passes over a mistake that was recovered from, and one made when little was left', () => {
  expect(findTurningPoint(game([0.9, 9], [0.4], [0.8], [0.7, 2], [0.5, 1], [0.1, 5], [0]))).toBe(3)
})

it('blames the last move only if no other is to blame', () => {
  expect(findTurningPoint(game([0.5, 1], [0.5, 9]))).toBe(0)
  expect(findTurningPoint(game([0.5], [0.5, 9]))).toBe(1)
})

it('finds none in a game lost without a mistake', () => {
  expect(findTurningPoint(game([0.9], [0.2]))).toBeUndefined()
})
