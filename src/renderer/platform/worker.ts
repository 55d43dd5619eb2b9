// Searches run in workers, so that they never hold up a key.

import { type Remote, wrap } from 'comlink'

export interface WorkerClient<Api> {
  <Answer>(ask: (api: Remote<Api>) => Promise<Answer>): Promise<Answer>
  /** Ends the worker to free its memory, unless an answer is due from it. */
  stopIfIdle(this: void): void
}

/** The worker starts with the first call, and starts again if it is called after it has stopped. */
export function createWorkerClient<Api>(start: () => Worker): WorkerClient<Api> {
  // Comlink would never settle these calls if the worker failed.
  const unanswered = new Set<(error: Error) => void>()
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
  const client = <Answer>(ask: (api: Remote<Api>) => Promise<Answer>): Promise<Answer> =>
    new Promise((resolve, reject) => {
      unanswered.add(reject)
      ask((running ??= connect()).api)
        .finally(() => unanswered.delete(reject))
        .then(resolve, reject)
    })
  const stopIfIdle = (): void => {
    if (unanswered.size === 0) end()
  }
  return Object.assign(client, { stopIfIdle })
}
