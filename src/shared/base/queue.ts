export type Queue = <T>(task: () => T | Promise<T>) => Promise<T>

/** Runs tasks one at a time, in the order given. A task that fails rejects its own promise and stops no other. */
export function createQueue(): Queue {
  let last: Promise<unknown> = Promise.resolve()
  return (task) => {
    const result = last.then(task)
    last = result.catch(() => {})
    return result
  }
}
