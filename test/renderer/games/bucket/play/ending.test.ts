import { expect, test, vi } from 'vitest'
import { getEnding } from '../../../../../src/renderer/games/bucket/play/ending'
import { BUCKET_VARIANTS, bucketMode } from '../../../../../src/shared/engine'

vi.hoisted(() => vi.stubGlobal('navigator', { userAgent: '' }))

test.each(['sprint', 'dig'] as const)('the card after %s gives the time to the hundredth, and no score', (variant) => {
  const { title, stats } = getEnding({ ...bucketMode.start(BUCKET_VARIANTS[variant], 1), pieces: 9, wonAt: 9 }, 53_980)
  expect(title).toBe('Finished in 0:53.98')
  expect(stats.map(([label]) => label)).toEqual(['PPS', 'Keys per piece', 'Finesse faults'])
})

test.each(['ultra', 'marathon'] as const)('the card after %s gives the time in seconds', (variant) => {
  const { stats } = getEnding(bucketMode.start(BUCKET_VARIANTS[variant], 1), 53_980)
  expect(stats).toContainEqual(['Time', '0:53'])
})
