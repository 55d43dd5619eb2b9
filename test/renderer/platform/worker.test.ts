import { beforeEach, expect, test, vi } from 'vitest'
import { createWorkerClient } from '../../../src/renderer/platform/worker'

function createClient() {
  const workers = []
  const ask = createWorkerClient(
    () => workers[workers.push(Object.assign(new EventTarget(), { terminate: vi.fn(), postMessage() {} })) - 1],
  )
  return { ask, workers, ended: () => workers.map(({ terminate }) => terminate.mock.calls.length) }
}

beforeEach(() => {
  vi.useFakeTimers()
  return () => vi.useRealTimers()
})

test('a worker ends 20 s after its last answer, and the next question starts another', async () => {
  const { ask, ended } = createClient()
  await ask(async () => 1)
  vi.advanceTimersByTime(15_000)
  await ask(async () => 2)
  vi.advanceTimersByTime(15_000)
  expect(ended()).toEqual([0])
  vi.advanceTimersByTime(5000)
  await ask(async () => 3)
  expect(ended()).toEqual([1, 0])
})

test('a worker that is held stays until every hold is released', async () => {
  const { ask, ended } = createClient()
  const [first, second] = [ask.hold(), ask.hold()]
  await ask(async () => 1)
  first()
  first()
  vi.advanceTimersByTime(60_000)
  expect(ended()).toEqual([0])
  second()
  vi.advanceTimersByTime(20_000)
  expect(ended()).toEqual([1])
})

test('a worker that owes an answer stays, and if it fails the question does', async () => {
  const { ask, workers, ended } = createClient()
  const answer = ask(() => new Promise(() => {}))
  vi.advanceTimersByTime(60_000)
  expect(ended()).toEqual([0])
  workers[0].dispatchEvent(new Event('error'))
  await expect(answer).rejects.toThrow('The worker stopped')
})
