import { expect, it } from 'vitest'
import {
  BUCKET_VARIANTS,
  bucketMode,
  findBucketVariant,
  isTimed,
  ticksToMs,
  withOptions,
} from '../../../../src/shared/engine'
import { variantRules } from '../../../support/play'

it.each([
  ['marathon', 'score', false],
  ['classic', 'score', false],
  ['sprint', 'time', true],
  ['ultra', 'score', true],
  ['dig', 'time', true],
  ['practice', 'score', false],
] as const)('knows %s, with and without options', (variant, rankedBy, timed) => {
  const rules = BUCKET_VARIANTS[variant]
  const chosen = withOptions(rules, { startLevel: 7, practiceGravity: true })
  expect([bucketMode.rankedBy(rules), isTimed(rules)]).toEqual([rankedBy, timed])
  const found = findBucketVariant(chosen)!
  expect([found.variant, withOptions(rules, found.options)]).toEqual([variant, chosen])
})

it('takes changed rules for no variant', () => {
  expect(findBucketVariant(variantRules('sprint', { startLevel: 2 }))).toBeUndefined()
})

it('rounds ticks to milliseconds', () => {
  expect([1, 2, 60, 7200].map(ticksToMs)).toEqual([17, 33, 1000, 120_000])
})
