import { doesNotMatch, match } from 'node:assert/strict'
import { type Rng, createRng, seedFromText, seedRandom } from '../../src/shared/engine'
import { InputError } from '../../src/shared/base/input-error'
import { pick } from './mutations'

export type Outcome = 'opened' | 'refused'

export interface Fuzzer<Read = unknown> {
  readonly samples: readonly string[]
  mutate(sample: string, rng: Rng): string
  /** May throw a `Refusal`, and nothing else. Undefined stands for a file that would be set aside. */
  read(text: string): Read | undefined
  /** Puts what was read to use, and may not throw at all. */
  use(read: Read, rng: Rng): void
}

/** Throws unless the case ends in a clean refusal, or in something that can be used. */
export function fuzzCase(fuzzer: Fuzzer, number: number): Outcome {
  const rng = createRng(seedRandom(seedFromText(`case ${number}`)))
  const text = fuzzer.mutate(pick(rng, fuzzer.samples), rng)
  let read: unknown
  try {
    read = fuzzer.read(text)
    if (read === undefined) return 'refused'
    fuzzer.use(read, rng)
    return 'opened'
  } catch (error) {
    if (read || !(error instanceof InputError)) throw new Error(`Case ${number} failed on:\n${text}`, { cause: error })
    match(error.message, /^[A-Z“].{8,200}\.$/su, `case ${number}: ${error.message}`)
    doesNotMatch(error.message, /Invalid |undefined|NaN|\[object/, `case ${number}: ${error.message}`)
    return 'refused'
  }
}
