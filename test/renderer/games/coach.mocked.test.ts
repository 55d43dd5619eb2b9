import { beforeEach, describe, expect, test, vi } from 'vitest'
import { History } from '../../../src/shared/engine'
import { BUCKET_COACH } from '../../../src/renderer/games/bucket/coach'
import { MERGE_COACH } from '../../../src/renderer/games/merge/coach'
import { cornerGame, tidyGame } from '../../support/bot-games'

const questions = vi.hoisted(() => [])

// A worker that notes what it is asked, and never answers.
vi.mock('../../../src/renderer/platform/worker', () => {
  const note = (...question) => new Promise(() => questions.push(question))
  return {
    createWorkerClient: () => Object.assign((use) => use(new Proxy({}, { get: () => note })), { hold: () => () => {} }),
  }
})
vi.mock('../../../src/renderer/platform/settings', async () => {
  const { DEFAULT_SETTINGS } = await import('../../../src/shared/settings/settings')
  return { settings: () => DEFAULT_SETTINGS }
})
vi.mock('../../../src/renderer/platform/bridge', () => ({}))
vi.mock('../../../src/renderer/platform/dom', () => ({ IS_MAC: false }))

beforeEach(() => {
  questions.length = 0
})

describe.each([
  ['1024', MERGE_COACH, cornerGame('1024', 1, 30)],
  ['the bucket', BUCKET_COACH, tidyGame('marathon', 1, 12)],
])('the coach of %s is never sent the generator', (_, coach, game) => {
  const history = new History(game.mode, game.position, game.history)
  const session = { state: game.position, history, info: game }
  const request = { game, history, signal: new AbortController().signal, onProgress() {} }

  test.each([
    ['a hint', () => coach.hint(session)],
    ['autoplay', () => coach.plan(session.state)],
    ['a review', () => coach.review(request)],
  ])('for %s', async (_, ask) => {
    void ask()
    await vi.waitUntil(() => questions.length > 0, { timeout: 30_000, interval: 5 })
    expect(JSON.stringify(session.state)).toContain('"random"')
    expect(JSON.stringify(questions)).toContain('"rules"')
    expect(JSON.stringify(questions)).not.toContain('"random"')
  })
})
