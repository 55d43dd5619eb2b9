import { expect, it } from 'vitest'
import {
  BUCKET_VARIANTS,
  bucketMode,
  bucketVariantOf,
  isTimed,
  ticksToMs,
  withOptions,
} from '../../../../src/shared/engine'
import { rulesOf } from '../../../support/play'

it.each([
  ['marathon', 'Marathon', 'Marathon from level 7', 'score', false],
  ['classic', 'Classic', 'Classic from level 7', 'score', false],
  ['sprint', 'Sprint', 'Sprint', 'time', true],
  ['ultra', 'Ultra', 'Ultra', 'score', true],
  ['dig', 'Dig', 'Dig', 'time', true],
  ['practice', 'Practice', 'Practice with gravity', 'score', false],
] as const)('knows %s, with and without options', (variant, name, nameWithOptions, rankedBy, timed) => {
  const { rules } = BUCKET_VARIANTS[variant]
  const chosen = withOptions(rules, { startLevel: 7, practiceGravity: true })
  expect([bucketMode.nameOf(rules), bucketMode.nameOf(chosen)]).toEqual([name, nameWithOptions])
  expect([bucketMode.rankedBy(rules), isTimed(rules)]).toEqual([rankedBy, timed])
  const found = bucketVariantOf(chosen)!
  expect([found.variant, withOptions(rules, found.options)]).toEqual([variant, chosen])
})

it('takes changed rules for no variant', () => {
  expect(bucketVariantOf(rulesOf('sprint', { startLevel: 2 }))).toBeUndefined()
  expect(bucketMode.nameOf(rulesOf('marathon', { hold: false }))).toBe('Custom bucket')
})

it('rounds ticks to milliseconds', () => {
  expect([1, 2, 60, 7200].map(ticksToMs)).toEqual([17, 33, 1000, 120_000])
})
