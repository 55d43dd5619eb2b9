// What a game is for. The hint plays for it, and the review judges by it.

import { isTimed } from '../../engine'
import type { BucketView } from './view'

export type Aim = 'attack' | 'speed' | 'digging' | 'points' | 'lasting'

export function gameAim({ rules, waiting }: BucketView): Aim {
  if (waiting !== undefined) return 'attack'
  if (isTimed(rules) && rules.goal?.of === 'lines') return 'speed'
  if (isTimed(rules) && rules.goal?.of === 'garbage') return 'digging'
  return rules.bonuses ? 'points' : 'lasting'
}

/** Whether Tetrises and T-spins are worth saving lines for. */
export function rewardsBigClears(view: BucketView): boolean {
  return gameAim(view) === 'points' || gameAim(view) === 'attack'
}
