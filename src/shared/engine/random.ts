// All randomness comes from one xoroshiro128+ generator, whose state is part of the game's state.
// So a seed gives the same game everywhere, and undoing a move cannot get the player a better tile.

import { xoroshiro128plus, xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus'

export type RandomState = readonly number[]

/** A generator for use during one step. Store `state()` for the next step. */
export interface Rng {
  /** A whole number from 0 to `count` − 1. */
  below(count: number): number
  state(): RandomState
}

export function seedRandom(seed: number): RandomState {
  const generator = xoroshiro128plus(seed)
  // Without the jump, neighbouring seeds would begin with much the same draws.
  generator.jump()
  return generator.getState()
}

export function createRng(state: RandomState): Rng {
  const generator = xoroshiro128plusFromState(state)
  return {
    below: (count) => Math.floor(((generator.next() >>> 0) / 2 ** 32) * count),
    state: () => generator.getState(),
  }
}

export function shuffled<T>(items: readonly T[], rng: Rng): T[] {
  const left = [...items]
  return items.flatMap(() => left.splice(rng.below(left.length), 1))
}

/** Hashes a text, such as a date or a typed position, to a seed (32-bit FNV-1a). */
export function seedFromText(text: string): number {
  let hash = 0x811c9dc5
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193)
  return hash >>> 0
}
