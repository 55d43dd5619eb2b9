// Tetris Bucket, as both processes know it.

import {
  BUCKET_VARIANTS,
  bucketMode,
  type BucketOptions,
  type BucketRules,
  type BucketState,
  type BucketVariant,
  deepEqual,
  DEFAULT_SURVIVAL,
  findBucketVariant,
  goalRemaining,
  isTimed,
  lockedPlacement,
  type Placement,
  ticksToMs,
  VISIBLE_HEIGHT,
  withOptions,
} from '../../engine'
import type { GameDescription, Race } from '../description'
import { makeVariantKey } from '../variant-key'
import { findCustomBucket } from './custom'
import { BUCKET_KEY_SETS, BUCKET_PAD_BUTTONS } from './keys'
import { readBucketPosition, writeBucketPosition } from './position'

const variantRules =
  (variant: BucketVariant) =>
  (options: BucketOptions): BucketRules =>
    withOptions(BUCKET_VARIANTS[variant], options)

function customKey(rules: BucketRules): string {
  const choices = findCustomBucket(rules)
  if (!choices) return 'custom-bucket'
  const { kind, length, startLevel: level, previews, hold, deal, fades } = choices
  return makeVariantKey('custom-bucket.chosen', {
    kind,
    length,
    level,
    previews,
    hold: Number(hold),
    deal,
    fades: Number(fades),
  })
}

function variantKey(rules: BucketRules): string {
  const variant = findBucketVariant(rules)?.variant
  if (!variant) return customKey(rules)
  if (rules.survival && !deepEqual(rules.survival, DEFAULT_SURVIVAL)) {
    const { rate, climbs, messy } = rules.survival
    return makeVariantKey('survival.chosen', { rate, climbs: Number(climbs), messy: Number(messy) })
  }
  if (rules.gravity !== BUCKET_VARIANTS[variant].gravity) return `${variant}.gravity`
  return rules.startLevel > 1 ? makeVariantKey(`${variant}.from`, { level: rules.startLevel }) : variant
}

function raceProgress(state: BucketState): Race | null {
  const { rules, keys, faults } = state
  return isTimed(rules) ? { progress: 1 - goalRemaining(state) / rules.goal!.count, keys, faults } : null
}

export const BUCKET_GAME = {
  id: 'bucket',
  engine: bucketMode,
  variants: {
    marathon: variantRules('marathon'),
    classic: variantRules('classic'),
    sprint: variantRules('sprint'),
    ultra: variantRules('ultra'),
    dig: variantRules('dig'),
    survival: variantRules('survival'),
    practice: variantRules('practice'),
  },
  defaultRules: BUCKET_VARIANTS.marathon,
  nextRules: (rules) => (findBucketVariant(rules) || findCustomBucket(rules) ? rules : BUCKET_VARIANTS.marathon),
  variantKey,
  hasGoal: ({ goal }) => goal !== null,
  raceProgress,
  attackPerMinute: ({ survival, ticks }) =>
    survival && ticks > 0 ? (survival.attack * 60_000) / ticksToMs(ticks) : null,

  hasClock: true,
  hasPreviews: true as const,
  copiesWholeGame: true,
  isSecret: ({ rules, piece }) => (isTimed(rules) || rules.fades === true) && piece !== null,
  keysSetting: 'bucketKeys' as const,
  keySets: BUCKET_KEY_SETS,
  padButtons: BUCKET_PAD_BUTTONS,

  readPosition: readBucketPosition,
  writePosition: writeBucketPosition,
  thumbnail: ({ field }) => field.slice(0, VISIBLE_HEIGHT).toReversed(),

  findMove: lockedPlacement,
} satisfies GameDescription<'bucket', Placement>
