// The bucket games that a player can make up: a few choices, and the rules that they stand for.

import { BUCKET_VARIANTS, type BucketRules, MAX_START_LEVEL, deepEqual, TICKS_PER_SECOND } from '../../engine'

export const CUSTOM_KINDS = ['sprint', 'ultra', 'dig', 'marathon', 'endless'] as const
export type CustomKind = (typeof CUSTOM_KINDS)[number]

export interface CustomBucket extends Pick<BucketRules, 'startLevel' | 'previews' | 'hold' | 'deal'> {
  readonly kind: CustomKind
  /** Lines to race, seconds to score or rows to dig. 0 for the kinds that have no choice of it. */
  readonly length: number
  readonly fades: boolean
}

export type Range = readonly [min: number, max: number]

// Game codes count through these, so none may change.
export const LENGTHS: Readonly<Record<CustomKind, Range>> = {
  sprint: [1, 1000],
  ultra: [10, 3600],
  dig: [1, 1000],
  marathon: [0, 0],
  endless: [0, 0],
}
export const LEVELS: Range = [1, MAX_START_LEVEL]
export const PREVIEWS: Range = [0, 5]

export function isWithin(value: number, [min, max]: Range): boolean {
  return Number.isInteger(value) && value >= min && value <= max
}

export function isInRange({ kind, length, startLevel, previews }: CustomBucket): boolean {
  return isWithin(length, LENGTHS[kind]) && isWithin(startLevel, LEVELS) && isWithin(previews, PREVIEWS)
}

function baseRules(kind: CustomKind, length: number): BucketRules {
  if (kind === 'marathon') return BUCKET_VARIANTS.marathon
  if (kind === 'endless') return { ...BUCKET_VARIANTS.marathon, goal: null }
  const rules = BUCKET_VARIANTS[kind]
  return { ...rules, goal: { of: rules.goal!.of, count: kind === 'ultra' ? length * TICKS_PER_SECOND : length } }
}

export function customBucketRules({
  kind,
  length,
  startLevel,
  previews,
  hold,
  deal,
  fades,
}: CustomBucket): BucketRules {
  return { ...baseRules(kind, length), startLevel, previews, hold, deal, ...(fades && { fades }) }
}

/** The choices that give these rules. Classic, Practice and some rules typed into a file have none. */
export function findCustomBucket(rules: BucketRules): CustomBucket | undefined {
  const { goal, startLevel, previews, hold, deal, fades = false } = rules
  const count = (goal?.count ?? 0) / (goal?.of === 'ticks' ? TICKS_PER_SECOND : 1)
  return CUSTOM_KINDS.map((kind) => {
    const length = LENGTHS[kind][1] === 0 ? 0 : count
    return { kind, length, startLevel, previews, hold, deal, fades }
  }).find((choices) => isInRange(choices) && deepEqual(customBucketRules(choices), rules))
}
