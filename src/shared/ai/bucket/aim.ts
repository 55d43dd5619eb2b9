// What a variant is for, read from its rules. The hint plays for it, and the review judges by it.

import { type BucketRules, isTimed } from '../../engine'

export type Aim = 'speed' | 'digging' | 'points' | 'lasting'

export function variantAim(rules: BucketRules): Aim {
  if (isTimed(rules) && rules.goal?.of === 'lines') return 'speed'
  if (isTimed(rules) && rules.goal?.of === 'garbage') return 'digging'
  return rules.bonuses ? 'points' : 'lasting'
}
