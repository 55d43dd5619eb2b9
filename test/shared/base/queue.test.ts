import { setImmediate } from 'node:timers/promises'
import { expect, it } from 'vitest'
import { createQueue } from '../../../src/shared/base/queue'

it('runs tasks one at a time, and goes on after one that fails', async () => {
  const enqueue = createQueue()
  const done: string[] = []
  const results = await Promise.allSettled([
    enqueue(() => setImmediate().then(() => done.push('slow'))),
    enqueue(() => Promise.reject(new Error('failed'))),
    enqueue(() => done.push('quick')),
  ])
  expect(done).toEqual(['slow', 'quick'])
  expect(results).toMatchObject([{ value: 1 }, { reason: { message: 'failed' } }, { value: 2 }])
})
