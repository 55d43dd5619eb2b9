import { expect, it } from 'vitest'
import { evenLevelAfter } from '../../../../src/shared/ai/versus/even-level'
import { type Side, versusMode } from '../../../../src/shared/engine'
import { computerMatch } from '../../../../src/shared/games/versus'

/** One round of two minutes. */
const matchOf = (winner: Side, piecesPerSecond: number, attackPerMinute: number) => ({
  ...versusMode.start(computerMatch(1, 1), 1),
  stage: 'decided' as const,
  rounds: [
    { winner, ticks: 7200, pieces: [120 * piecesPerSecond, 0] as const, attack: [2 * attackPerMinute, 0] as const },
  ],
})

it('suggests the level that plays as the player did', () => {
  expect(evenLevelAfter(matchOf(0, 1.15, 22), 1)).toBe(4)
  expect(evenLevelAfter(matchOf(1, 0.7, 6), 7)).toBe(2)
  expect(evenLevelAfter(matchOf(0, 3, 150), 7)).toBe(8)
})

it('is not fooled by shapes dropped anyhow', () => {
  expect(evenLevelAfter(matchOf(1, 4, 0), 5)).toBe(1)
})

it('never suggests a lower level after a win, nor a higher after a loss', () => {
  expect(evenLevelAfter(matchOf(0, 0.5, 2), 3)).toBe(3)
  expect(evenLevelAfter(matchOf(1, 2, 70), 3)).toBe(3)
})
