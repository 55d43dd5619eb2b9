// How a simulated person chooses. They look one slide ahead and choose by chance, favouring the slides that suit
// their habits and, the better they are, those with a future.

import type { Rng } from '../../../engine'
import type { Habits } from './habits'
import type { LifespanNetwork } from '../search/lifespan'

export interface PlayStyle {
  readonly habits: Habits
  /** How much a board's value counts beside the habits. */
  readonly foresight: number
  readonly lifespan: LifespanNetwork
}

const SHORTEST_LIFESPAN = 0.01
const FINEST = 2 ** 24

/** A board's value is the log of its lifespan, so that a few moves count for more when few are left. */
export function toValue(lifespan: number): number {
  return Math.log(lifespan + SHORTEST_LIFESPAN)
}

/** Turns four appeals into the chances of being played, in place. A blocked slide's is −Infinity; false if all are. */
export function softmax(appeals: Float64Array): boolean {
  let most = -Infinity
  for (let direction = 0; direction < 4; direction++) if (appeals[direction]! > most) most = appeals[direction]!
  if (most === -Infinity) return false
  let sum = 0
  for (let direction = 0; direction < 4; direction++) {
    const behind = appeals[direction]! - most
    sum += appeals[direction] = behind === 0 ? 1 : behind === -Infinity ? 0 : Math.exp(behind)
  }
  for (let direction = 0; direction < 4; direction++) appeals[direction]! /= sum
  return true
}

export function drawSlide(shares: Float64Array, rng: Rng): number {
  let left = rng.below(FINEST) / FINEST
  let drawn = 0
  for (let direction = 0; direction < 4 && left >= 0; direction++) {
    if (shares[direction] === 0) continue
    drawn = direction
    left -= shares[direction]!
  }
  return drawn
}
