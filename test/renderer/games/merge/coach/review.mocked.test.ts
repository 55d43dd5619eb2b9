import { expect, test, vi } from 'vitest'
import { longGame } from '../../../../../bench/long-games'
import { reviewMergeGame } from '../../../../../src/renderer/games/merge/coach/review'
import { openHistory } from '../../../../support/games'

// A coach to whom the eleventh of the moves that it is sent lost the game.
vi.mock('../../../../../src/renderer/platform/worker', () => {
  const verdictOn = (at) => ({
    outlook: at > 10 ? 0.1 : 0.9,
    target: 2048,
    quality: 1,
    chances: at === 10 ? { played: 0.1, hint: 0.9 } : null,
    mistake: at === 10 ? { severity: 0.8, better: 'up', reason: { kind: 'lowers-chance' } } : null,
  })
  const coach = {
    estimate: async () => 'casual',
    review: async (_, moves) => ({
      chart: moves.map((_, at) => verdictOn(at)),
      judgeAll: async (turns) => turns.map(verdictOn),
    }),
  }
  return { createWorkerClient: () => Object.assign((use) => use(coach), { hold: () => () => {} }) }
})
vi.mock('../../../../../src/renderer/platform/settings', () => ({ settings: () => ({ coachLevel: 'casual' }) }))
vi.mock('../../../../../src/renderer/platform/bridge', () => ({}))
vi.mock('../../../../../src/renderer/platform/dom', () => ({ IS_MAC: false }))

const game = longGame('1024', 0.5)

test('of a long game on 8×8 the end is reviewed, under the move numbers of the whole', async () => {
  const { from, outlooks, worst, turningPoint, summary } = await reviewMergeGame({
    game,
    history: openHistory(game),
    signal: new AbortController().signal,
    onProgress() {},
  })
  expect([game.history.cursor, from, outlooks.length]).toEqual([5400, 4150, 1250])
  expect([worst[0].turn, turningPoint.turn]).toEqual([4160, 4160])
  expect(summary).toMatch(/^Only the last 1,250 moves are reviewed\. .*4,161/)
})
