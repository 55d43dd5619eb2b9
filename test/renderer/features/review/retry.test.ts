import { expect, it } from 'vitest'
import { sayComparison } from '../../../../src/renderer/features/review/retry'

const judged = (move: string, quality: number, isMistake: boolean) => ({
  move,
  quality,
  outlook: 1,
  mistake: isMistake ? { severity: 1, better: 'best', reason: null } : null,
})

it.each([
  ['played', 0.5, true, 'That is the move you played.'],
  ['best', 1, false, 'Better: that is the coach’s own move.'],
  ['sound', 0.95, false, 'Better: that is a sound move.'],
  ['less bad', 0.6, true, 'Better, but still a mistake.'],
  ['as bad', 0.5, true, 'No better.'],
  ['worse', 0.4, true, 'No better.'],
])('Try again’s verdict on the %s move', (move, quality, isMistake, verdict) => {
  expect(sayComparison(judged(move, quality, isMistake), judged('played', 0.5, true), Object.is)).toBe(verdict)
})

it('Try again does not call a poor move sound because its fault has no name', () => {
  expect(sayComparison(judged('poor', 0.3, false), judged('played', 0.1, true), Object.is)).toBe(
    'A little better, but there is a much better move.',
  )
})
