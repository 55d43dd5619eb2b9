import { beforeEach, expect, it, onTestFinished, vi } from 'vitest'
import { type LearnChange, NOTHING_LEARNED } from '../../../../src/shared/learn/learned'
import { tried } from '../../../shared/learn/studies'
import { learned, loadLearned, recordDrill, saveOpener } from '../../../../src/renderer/features/learn/learned'
import { recordTry } from '../../../../src/renderer/features/learn/studies'

const sent = vi.hoisted((): LearnChange[] => [])
vi.mock('../../../../src/renderer/platform/bridge', () => ({
  main: {
    request: async (name: string, change: LearnChange) => (name === 'learned' ? NOTHING_LEARNED : sent.push(change)),
  },
}))

beforeEach(async () => {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date(2026, 2, 10, 12) })
  onTestFinished(() => void vi.useRealTimers())
  sent.length = 0
  await loadLearned()
})

it.each([
  ['missed', false, '2026-03-11'],
  ['solved', true, '2026-03-13'],
])('a new puzzle that is %s comes back when it should, and the day counts as practice', (_, wasSolved, due) => {
  recordTry({ ...tried(), schedule: null }, wasSolved)
  expect(sent).toMatchObject([{ type: 'day', id: '2026-03-10' }, { tried: { schedule: { due, reps: 1 } } }])
})

it('a puzzle that is tried again builds on its schedule', () => {
  recordTry(tried(), true)
  expect(sent[1]).toMatchObject({ tried: { schedule: { reps: 2 } } })
})

it('every run of a drill moves its skill, and only the day’s first its schedule', () => {
  recordDrill('tki', 0, false)
  recordDrill('tki', 1, true)
  expect(learned().drills).toMatchObject({ tki: { skill: 1, schedule: { due: '2026-03-11', reps: 1 } } })
  vi.setSystemTime(new Date(2026, 2, 11, 12))
  recordDrill('tki', 2, true)
  expect(sent.at(-1)).toMatchObject({ id: 'tki', progress: { skill: 2, schedule: { reps: 2, lapses: 0 } } })
  expect(learned().days).toEqual(['2026-03-10', '2026-03-11'])
})

it('an opener is kept, and then deleted', () => {
  const opener = { name: 'Mine', fumen: 'v115@vhAAgH', isMirrored: false }
  saveOpener('mine', opener)
  expect(learned().openers).toEqual({ mine: opener })
  saveOpener('mine', null)
  expect([learned().openers, sent.at(-1)]).toEqual([{}, { type: 'opener', id: 'mine', opener: null }])
})
