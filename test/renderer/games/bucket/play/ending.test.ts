import { expect, test, vi } from 'vitest'
import { getEnding } from '../../../../../src/renderer/games/bucket/play/ending'
import { BUCKET_VARIANTS, bucketMode } from '../../../../../src/shared/engine'

vi.hoisted(() => vi.stubGlobal('navigator', { userAgent: '' }))

test.each([
  ['sprint', '0:53.98'],
  ['dig', '0:53.98'],
  ['ultra', '0:53'],
  ['marathon', '0:53'],
] as const)('the card after %s gives the time as %s', (variant, time) => {
  const { stats } = getEnding(bucketMode.start(BUCKET_VARIANTS[variant], 1), 53_980)
  expect(stats).toContainEqual(['Time', time])
})
