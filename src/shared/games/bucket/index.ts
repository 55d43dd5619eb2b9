// Tetris Bucket, as both processes know it.

import {
  BUCKET_VARIANTS,
  type BucketOptions,
  type BucketRules,
  type BucketState,
  type BucketVariant,
  findBucketVariant,
  goalRemaining,
  isTimed,
  lockedPlacement,
  type Placement,
  VISIBLE_HEIGHT,
  withOptions,
} from '../../engine'
import { readBucketPosition, writeBucketPosition } from './position'
import { BUCKET_KEY_SETS, BUCKET_PAD_BUTTONS } from './keys'
import { customBucketOf } from './custom'
import type { GameDescription, Race } from '../description'
import { variantKey } from '../variant-key'

const rulesOf =
  (variant: BucketVariant) =>
  (options: BucketOptions): BucketRules =>
    withOptions(BUCKET_VARIANTS[variant], options)

function customKeyOf(rules: BucketRules): string {
  const choices = customBucketOf(rules)
  if (!choices) return 'custom-bucket'
  const { kind, length, startLevel: level, previews, hold, deal, fades } = choices
  return variantKey('custom-bucket.chosen', {
    kind,
    length,
    level,
    previews,
    hold: Number(hold),
    deal,
    fades: Number(fades),
  })
}

function variantKeyOf(rules: BucketRules): string {
  const variant = findBucketVariant(rules)?.variant
  if (!variant) return customKeyOf(rules)
  if (rules.gravity !== BUCKET_VARIANTS[variant].gravity) return `${variant}.gravity`
  return rules.startLevel > 1 ? variantKey(`${variant}.from`, { level: rules.startLevel }) : variant
}

function raceOf(state: BucketState): Race | null {
  const { rules, keys, faults } = state
  return isTimed(rules) ? { progress: 1 - goalRemaining(state) / rules.goal!.count, keys, faults } : null
}

export const BUCKET_GAME = {
  variants: {
    marathon: rulesOf('marathon'),
    classic: rulesOf('classic'),
    sprint: rulesOf('sprint'),
    ultra: rulesOf('ultra'),
    dig: rulesOf('dig'),
    practice: rulesOf('practice'),
  },
  defaultRules: BUCKET_VARIANTS.marathon,
  nextRules: (rules) => (findBucketVariant(rules) || customBucketOf(rules) ? rules : BUCKET_VARIANTS.marathon),
  variantKeyOf,
  hasGoal: ({ goal }) => goal !== null,
  raceOf,

  hasClock: true,
  hasPreviews: true as const,
  copiesWholeGame: true,
  isSecret: ({ rules, piece }) => (isTimed(rules) || rules.fades === true) && piece !== null,
  keysSetting: 'bucketKeys' as const,
  keySets: BUCKET_KEY_SETS,
  padButtons: BUCKET_PAD_BUTTONS,

  readPosition: readBucketPosition,
  writePosition: writeBucketPosition,
  pictureOf: ({ field }) => field.slice(0, VISIBLE_HEIGHT).toReversed(),

  moveOf: lockedPlacement,
} satisfies GameDescription<'bucket', Placement>
