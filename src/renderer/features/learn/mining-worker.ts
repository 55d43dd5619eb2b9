// What each game's worker does to be mined: a short slice at a time, and only when the page asks for one.

import type { Mining } from '../../../shared/learn/mining'
import type { Findings } from '../../../shared/learn/study'

/** A slice is short, so that the worker is not still using a core while the page answers a key. */
const SLICE_MS = 2

let current: Mining | undefined

export function beginMining(mining: Mining): void {
  current = mining
}

/** Undefined until the game is done. */
export function mineChunk(): Findings | undefined {
  for (const until = performance.now() + SLICE_MS; performance.now() < until;) {
    const { done, value } = current!.next()
    if (done) return value
  }
  return undefined
}
