// The page's side of the bucket's coach.

import { currentView } from '../../../../shared/ai/bucket/review/turns'
import { bucketView } from '../../../../shared/ai/bucket/view'
import type { Coach } from '../../../contract/coach'
import { settings } from '../../../platform/settings'
import { toAdvice } from './hint'
import { askCoach } from './judge'

export const BUCKET_COACH: Coach<'bucket'> = {
  async hint(session) {
    const view = currentView(session.history, settings().previews)
    const hint = await askCoach((coach) => coach.findHint(view))
    return hint ? toAdvice(hint, view.rules) : undefined
  },
  plan: async (state) =>
    (await askCoach((coach) => coach.planAutoplay(bucketView(state, settings().previews))))?.actions ?? [],
  inputMs: 70,
  review: async (request) => (await import('./review')).reviewBucketGame(request),
}
