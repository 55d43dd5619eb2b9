// Key presses pass through this process, so long work is done a little at a time.

import { setImmediate } from 'node:timers/promises'

const CHUNK_MS = 4

/** Runs a generator to its end. `onPause` hears what it last yielded. */
export async function runInChunks<Note, Answer>(
  work: Generator<Note, Answer>,
  onPause?: (note: Note) => void,
): Promise<Answer> {
  let chunkEnd = performance.now() + CHUNK_MS
  for (;;) {
    const next = work.next()
    if (next.done) return next.value
    if (performance.now() < chunkEnd) continue
    onPause?.(next.value)
    await setImmediate()
    chunkEnd = performance.now() + CHUNK_MS
  }
}
