// The number by which a game code names a set of rules. Codes are shared, so no number may ever change.

import {
  BUCKET_VARIANTS,
  type BucketRules,
  type BucketVariant,
  deepEqual,
  DEFAULT_SURVIVAL,
  MAX_SURVIVAL_RATE,
  MERGE_VARIANTS,
  type MergeRules,
  withOptions,
} from '../../engine'
import { CUSTOM_KINDS, customBucketRules, findCustomBucket, LENGTHS } from '../../games/bucket/custom'

export type Variant = { mode: '1024'; rules: MergeRules } | { mode: 'bucket'; rules: BucketRules }

/** One way of numbering rules, for the codes of one length. */
export interface Numbering {
  /** The sizes of the groups of characters between dashes. */
  readonly groups: readonly number[]
  /** The result is valid only if `fromNumber` gives the same rules back. */
  toNumber(variant: Variant): number
  fromNumber(number: number): Variant | undefined
}

function bucket(variant: BucketVariant, startLevel = 1, practiceGravity = false): Variant {
  return {
    mode: 'bucket',
    rules: withOptions(BUCKET_VARIANTS[variant], { startLevel, practiceGravity, survival: DEFAULT_SURVIVAL }),
  }
}

const LEVELS = Array.from({ length: 20 }, (_, index) => index + 1)

/** A variant's number is its place here. There is room for 256; add new ones at the end. */
const VARIANTS: readonly Variant[] = [
  ...(['1024', '2048', '2048-5x5'] as const).map((id): Variant => ({ mode: '1024', rules: MERGE_VARIANTS[id] })),
  bucket('sprint'),
  bucket('ultra'),
  bucket('dig'),
  bucket('practice'),
  bucket('practice', 1, true),
  ...LEVELS.map((level) => bucket('marathon', level)),
  ...LEVELS.map((level) => bucket('classic', level)),
  bucket('survival'),
]

// Custom rules of 1024 are numbered by counting through the odds, then the goal, the smallest tile and the size.
const ODDS = 101
const GOALS = 18
const CUSTOM_COUNT = ODDS * GOALS * 2 * 6

function customMergeToNumber({ size, smallest, goal, largerPercent }: MergeRules): number {
  return (((size - 3) * 2 + (smallest - 1)) * GOALS + (Math.round(Math.log2(goal)) - 3)) * ODDS + largerPercent
}

function customMergeFromNumber(number: number): Variant | undefined {
  if (!Number.isInteger(number) || number < 0 || number >= CUSTOM_COUNT) return undefined
  const rules: MergeRules = {
    size: 3 + Math.floor(number / (ODDS * GOALS * 2)),
    smallest: Math.floor(number / (ODDS * GOALS)) % 2 === 0 ? 1 : 2,
    largerPercent: number % ODDS,
    goal: 8 << (Math.floor(number / ODDS) % GOALS),
    opening: null,
    blockedMoveAddsTile: false,
  }
  return { mode: '1024', rules }
}

// Survival's other rules follow those of 1024. They count through the two switches, then the rate.
function survivalToNumber({ survival }: BucketRules): number {
  return survival ? CUSTOM_COUNT + (survival.rate - 1) * 4 + 2 * Number(survival.climbs) + Number(survival.messy) : -1
}

function survivalFromNumber(number: number): Variant | undefined {
  const index = number - CUSTOM_COUNT
  if (index < 0 || index >= 4 * MAX_SURVIVAL_RATE) return undefined
  const survival = { rate: 1 + (index >> 2), climbs: (index & 2) > 0, messy: (index & 1) > 0 }
  return { mode: 'bucket', rules: { ...BUCKET_VARIANTS.survival, survival } }
}

// Custom buckets are numbered by counting through the three switches, then previews, the level and the goal.
const SWITCHES = 8
const PREVIEW_COUNTS = 6

const BUCKET_GOALS = CUSTOM_KINDS.flatMap((kind) => {
  const [min, max] = LENGTHS[kind]
  return Array.from({ length: max - min + 1 }, (_, index) => [kind, min + index] as const)
})

function customBucketToNumber(rules: BucketRules): number {
  const choices = findCustomBucket(rules)
  if (!choices) return -1
  const goal = BUCKET_GOALS.findIndex(([kind, length]) => kind === choices.kind && length === choices.length)
  const switches = Number(choices.hold) + 2 * Number(choices.deal === 'bag') + 4 * Number(choices.fades)
  return ((goal * LEVELS.length + choices.startLevel - 1) * PREVIEW_COUNTS + choices.previews) * SWITCHES + switches
}

function customBucketFromNumber(number: number): Variant | undefined {
  const goal = BUCKET_GOALS[Math.floor(number / (SWITCHES * PREVIEW_COUNTS * LEVELS.length))]
  if (!goal) return undefined
  const rules = customBucketRules({
    kind: goal[0],
    length: goal[1],
    startLevel: 1 + (Math.floor(number / (SWITCHES * PREVIEW_COUNTS)) % LEVELS.length),
    previews: Math.floor(number / SWITCHES) % PREVIEW_COUNTS,
    hold: (number & 1) > 0,
    deal: number & 2 ? 'bag' : 'any',
    fades: (number & 4) > 0,
  })
  return { mode: 'bucket', rules }
}

/** Their lengths are two apart, so that a dropped or doubled character never makes a code of another kind. */
export const NUMBERINGS: readonly Numbering[] = [
  {
    groups: [5, 5],
    toNumber: (variant) => VARIANTS.findIndex((known) => deepEqual(known, variant)),
    fromNumber: (number) => VARIANTS[number],
  },
  {
    groups: [4, 4, 4],
    toNumber: ({ mode, rules }) => (mode === '1024' ? customMergeToNumber(rules) : survivalToNumber(rules)),
    fromNumber: (number) => customMergeFromNumber(number) ?? survivalFromNumber(number),
  },
  {
    groups: [5, 4, 5],
    toNumber: ({ mode, rules }) => (mode === 'bucket' ? customBucketToNumber(rules) : -1),
    fromNumber: customBucketFromNumber,
  },
]
