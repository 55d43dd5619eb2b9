import { expect, test, vi } from 'vitest'
import type { Study } from '../../../../src/shared/learn/study'
import { Miner } from '../../../../src/renderer/features/learn/miner'
import { FakeClock } from '../../../support/fake-clock'
import { mergeGame } from '../../../support/games'

function minerOf(onSlice: (slices: number) => void = () => {}) {
  const clock = new FakeClock()
  const seen = { isAtRest: true, slices: 0, endedAfter: [] as number[], kept: [] as Study[] }
  const miner = new Miner({
    clock,
    isAtRest: () => seen.isAtRest,
    load: async (id) => (id === 'broken' ? Promise.reject(new Error(id)) : id === 'gone' ? null : mergeGame(12)),
    getWorker: () => ({
      begin: async () => {},
      hold: () => () => seen.endedAfter.push(seen.slices),
      async advance() {
        onSlice(++seen.slices)
        return seen.slices % 5 ? undefined : { moves: 12, mistakes: {}, figures: {}, puzzles: [] }
      },
    }),
    keep: (study) => seen.kept.push(study),
    changed() {},
  })
  const pass = async (ms: number) => {
    clock.pass(ms)
    await new Promise(setImmediate)
  }
  return { miner, seen, pass, clock, add: (...ids: string[]) => miner.add(ids.map((id) => ({ id, mode: '1024' }))) }
}

test('no slice is asked for while a clock runs, and the work goes on from there afterwards', async () => {
  const { seen, pass, add, clock } = minerOf((slices) => slices === 2 && (seen.isAtRest = false))
  add('first')
  for (let second = 0; second < 5; second++) await pass(1000)
  expect(seen).toMatchObject({ slices: 2, kept: [] })
  seen.isAtRest = true
  await pass(1000)
  expect(seen).toMatchObject({ slices: 5, kept: [{ game: 'first', turns: 12 }] })
  expect(clock.pending).toBe(0)
})

test('each game is studied once, and one that is gone or broken holds up no other', async () => {
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {})
  const { miner, seen, pass, add } = minerOf()
  add('gone', 'broken', 'first')
  add('first', 'latest')
  await pass(0)
  expect(seen.kept.map(({ game }) => game)).toEqual(['latest', 'first'])
  expect([miner.waitingIn('1024'), logged.mock.calls.length]).toEqual([0, 1])
  logged.mockRestore()
})

test('the worker is held until each game is done', async () => {
  const { seen, pass, add } = minerOf()
  add('first', 'second')
  await pass(0)
  expect(seen.endedAfter).toEqual([5, 10])
})
