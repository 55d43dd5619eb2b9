import { expect, test } from 'vitest'
import { createRng, seedRandom } from '../../../src/shared/engine'
import { findHabits, findTrend, listFinishedGames } from '../../../src/shared/learn/progress'
import { summarize } from '../../../src/shared/records/summary'
import { cornerGame } from '../../support/bot-games'
import { study } from './studies'

test('too few games show no trend, however steep, and a real change is seen', () => {
  const climb = [10, 9, 8, 7, 6, 5, 4, 3, 2, 1]
  expect(findTrend(climb.slice(1))).toBe('unknown')
  expect([findTrend(climb), findTrend(climb.toReversed()), findTrend(Array(12).fill(3))]).toEqual([
    'rising',
    'falling',
    'level',
  ])
})

test.each([10, 20])('in %i games that differ only by chance, a trend is seldom found', (count) => {
  const rng = createRng(seedRandom(count))
  const trends = Array.from({ length: 1000 }, () => findTrend(Array.from({ length: count }, () => rng.below(100) ** 2)))
  expect(trends.filter((trend) => trend !== 'level').length).toBeLessThan(70)
})

test('kinds are grouped and ranked by cost, and fade when they come less often a move', () => {
  const studies = Array.from({ length: 10 }, (_, age) =>
    study({
      moves: age < 5 ? 400 + age : 100,
      mistakes: {
        'misses-chain': { count: 1, cost: 1 },
        'misses-merge': { count: 1, cost: 2 },
        'leaves-corner': { count: age < 5 ? 20 : 5, cost: 1 },
      },
    }),
  )
  const [first, second] = findHabits(studies, [])
  expect([first, second]).toMatchObject([
    { theme: 'chains', share: 0.75 },
    { theme: 'corner', share: 0.25 },
  ])
  expect(findTrend(first.rates.map(({ rate }) => rate))).toBe('falling')
  expect(findHabits(studies.slice(0, 2), [])).toEqual([])
})

test('only the player’s own finished games are studied, and help keeps a result off the chart', () => {
  const lost = summarize(cornerGame('1024', 1))
  const games = [lost, { ...lost, help: ['hint'] }, { ...lost, help: ['autoplay'] }, { ...lost, ending: null }] as const
  expect(listFinishedGames(games).map(({ figure }) => figure)).toEqual([lost.score, null])
})
