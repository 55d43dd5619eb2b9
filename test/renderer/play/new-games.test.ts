import { expect, test } from 'vitest'
import { isOverSinceYesterday } from '../../../src/renderer/play/new-games'
import { mergeGame } from '../../support/games'

test.each([
  ['a daily game left at its win', 'daily', 5, true],
  ['a daily game played on after its win', 'daily', 4, false],
  ['an ordinary game left at its win', 'new', 5, false],
])('on a new day, %s is or is not replaced', (_, origin, wonAt, givesWay) => {
  const game = mergeGame(5, { origin })
  const position = { ...game.position, moves: 5, wonAt }
  expect(isOverSinceYesterday({ ...game, position, playedAt: '2020-01-01T00:00:00.000Z' })).toBe(givesWay)
})
