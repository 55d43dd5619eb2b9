import { beforeEach, expect, test, vi } from 'vitest'
import { longGame } from '../../../../../bench/long-games'
import { reviewMergeGame } from '../../../../../src/renderer/games/merge/coach/review'
import { MERGE_MINING } from '../../../../../src/renderer/games/merge/learn/mining'
import { getEstimatedLevel, rememberLevel } from '../../../../../src/renderer/games/merge/level'
import { MERGE_PLAY } from '../../../../../src/renderer/games/merge/play'
import { seedRandom, startMergeAt } from '../../../../../src/shared/engine'
import { parseBoard, rules } from '../../../../shared/ai/merge/support'
import { cornerGame } from '../../../../support/bot-games'
import { openHistory } from '../../../../support/games'

const seen = vi.hoisted(() => ({ judged: 0, mined: null, settings: {} }))

// A coach to whom every move of the player's own is a mistake.
vi.mock('../../../../../src/renderer/platform/worker', () => {
  const verdictOn = ({ move, isAutoplayed }) => {
    const fault = isAutoplayed ? null : { kind: 'lowers-chance' }
    const mistake = fault && { severity: 0.1, better: 'up', reason: fault }
    return { outlook: 0.5, target: 2048, leg: 2048, quality: 1, chances: {}, move, isAutoplayed, fault, mistake }
  }
  const chart = async ({ moves, lead }) => moves.slice(lead).map(verdictOn)
  const coach = {
    estimate: async () => 'casual',
    chart,
    judge: (part) => ((seen.judged += part.moves.length - part.lead), chart(part)),
    beginMining: async (_, reviewed) => void (seen.mined = reviewed),
  }
  return { createWorkerClient: () => Object.assign((use) => use(coach), { hold: () => () => {} }) }
})
vi.mock('../../../../../src/renderer/platform/settings', () => ({
  settings: () => seen.settings,
  bindings: () => ({}),
  changeSettings: (change) => Object.assign(seen.settings, change),
}))
vi.mock('../../../../../src/renderer/platform/bridge', () => ({}))
vi.mock('../../../../../src/renderer/platform/dom', () => ({ IS_MAC: false }))

beforeEach(() => {
  Object.assign(seen, { judged: 0, mined: null, settings: { coachLevel: 'estimated', estimatedLevel: 'casual' } })
})

const review = (game, onGraph?) =>
  reviewMergeGame({ game, history: openHistory(game), signal: new AbortController().signal, onProgress() {}, onGraph })

async function mine(game) {
  await MERGE_MINING.begin(game)
  while (!seen.mined) await MERGE_MINING.advance()
  return seen.mined.mistakes.map(({ turn }) => turn)
}

test('a long game is reviewed whole, and its graph grows backwards from the end', async () => {
  const starts = []
  const { from, outlooks } = await review(longGame('1024', 0.5), (graph) => starts.push(graph.from))
  expect([from, outlooks.length, starts[0]]).toEqual([0, 5400, 4900])
  expect(starts).toEqual(starts.toSorted((a, b) => b - a))
})

test('the review and Learn go through a game once between them', async () => {
  const game = { ...cornerGame('1024', 1, 90), id: 'once' }
  const [, turns] = await Promise.all([review(game), mine(game)])
  expect([seen.judged, turns.length]).toEqual([90, 90])
})

test('neither autoplay’s moves nor those shared with an earlier game are mined', async () => {
  const game = { ...cornerGame('1024', 1, 90), id: 'parts', sharedTurns: 80, autoplayed: [{ from: 83, to: 88 }] }
  expect(await mine(game)).toEqual([80, 81, 82, 88, 89])
})

test('the remembered level rises at once, falls by a step, and is stored as earlier releases can read it', () => {
  rememberLevel('master', false)
  expect([getEstimatedLevel(), seen.settings.estimatedLevel]).toEqual(['master', 'expert'])
  rememberLevel('beginner', false)
  expect(getEstimatedLevel()).toBe('master')
  rememberLevel('beginner', true)
  expect(getEstimatedLevel()).toBe('expert')
})

test('a pasted board that holds the goal is told to make the next tile', () => {
  const state = startMergeAt(rules, parseBoard('1024 2 0 0/0 0 0 0/0 0 0 0/0 0 0 1'), seedRandom(1))
  expect(MERGE_PLAY.getIntro(state)).toContain('2048')
})
