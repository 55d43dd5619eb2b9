// Searches run in workers, so that they never hold up a key.

import { type Remote, wrap } from 'comlink'

export interface WorkerClient<Api> {
  <Answer>(ask: (api: Remote<Api>) => Promise<Answer>): Promise<Answer>
  /** Keeps an idle worker, and what it remembers, until the returned function is called. */
  hold(this: void): () => void
}

/** A worker that has had nothing to do for this long is ended, to free its memory. */
const IDLE_MS = 20_000

/** Gives the way to ask a worker. It starts with the first question, and again with the next once it has ended. */
export function createWorkerClient<Api>(start: () => Worker): WorkerClient<Api> {
  // Comlink would leave these waiting for ever on a worker that has failed.
  const unanswered = new Set<(error: Error) => void>()
  const holds = new Set<object>()
  let idleTimer: ReturnType<typeof setTimeout> | undefined
  let running: { worker: Worker; api: Remote<Api> } | undefined
  const end = (): void => {
    running?.worker.terminate()
    running = undefined
    for (const reject of unanswered) reject(new Error('The worker stopped'))
    unanswered.clear()
  }
  const connect = (): NonNullable<typeof running> => {
    const worker = start()
    worker.addEventListener('error', end)
    return { worker, api: wrap<Api>(worker) }
  }
  const hold = (): (() => void) => {
    const token = {}
    holds.add(token)
    clearTimeout(idleTimer)
    return () => {
      if (holds.delete(token) && holds.size === 0) idleTimer = setTimeout(end, IDLE_MS)
    }
  }
  const client = <Answer>(ask: (api: Remote<Api>) => Promise<Answer>): Promise<Answer> =>
    new Promise<Answer>((resolve, reject) => {
      unanswered.add(reject)
      ask((running ??= connect()).api)
        .finally(() => unanswered.delete(reject))
        .then(resolve, reject)
    }).finally(hold())
  return Object.assign(client, { hold })
}
