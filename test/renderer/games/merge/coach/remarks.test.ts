import { expect, test } from 'vitest'
import { SlideReview } from '../../../../../src/shared/ai/merge'
import { models, parseView } from '../../../../shared/ai/merge/support'
import { sayRetry } from '../../../../../src/renderer/games/merge/coach/remarks'

test.each([
  ['up', 'Yes: that is the coach’s own move.'],
  ['left', 'Your chance is as good, but the coach’s move is safer.'],
  ['down', 'That is the move you played.'],
])('a second try with %s is told: %s', (move, words) => {
  const view = parseView('0 4 16 128/1 8 32 256/1 16 64 128/2 1 16 32')
  const review = new SlideReview([{ view, move: 'down' }], 'skilled', models)
  expect(sayRetry(review.judge(0, move), review.judge(0))).toContain(words)
})
