import { expect, test, vi } from 'vitest'
import { createWorkerClient } from '../../../src/renderer/platform/worker'

function askerAndWorkers() {
  const workers = []
  const ask = createWorkerClient(
    () => workers[workers.push(Object.assign(new EventTarget(), { terminate: vi.fn(), postMessage() {} })) - 1],
  )
  return { ask, workers, ended: () => workers.map(({ terminate }) => terminate.mock.calls.length) }
}

test('a dismissed worker ends, and the next question starts another', async () => {
  const { ask, ended } = askerAndWorkers()
  await ask(async () => 1)
  await ask(async () => 2)
  ask.stopIfIdle()
  await ask(async () => 3)
  expect(ended()).toEqual([1, 0])
})

test('a worker that owes an answer is not dismissed, and if it fails the question does', async () => {
  const { ask, workers, ended } = askerAndWorkers()
  const answer = ask(() => new Promise(() => {}))
  ask.stopIfIdle()
  expect(ended()).toEqual([0])
  workers[0].dispatchEvent(new Event('error'))
  await expect(answer).rejects.toThrow('The worker stopped')
})
