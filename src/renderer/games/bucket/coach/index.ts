// The page's side of the bucket's coach.

import type { BucketTurn, JudgedTurn } from '../../../../shared/ai/bucket'
import { currentView } from '../../../../shared/ai/bucket/review/turns'
import { bucketView } from '../../../../shared/ai/bucket/view'
import type { Coach } from '../../../contract/coach'
import { settings } from '../../../platform/settings'
import { createWorkerClient } from '../../../platform/worker'
import { toAdvice } from './hint'
import type { BucketCoachApi } from './worker'

const ask = createWorkerClient<BucketCoachApi>(
  () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
)

export const judge = (turns: BucketTurn[]): Promise<JudgedTurn[]> => ask((coach) => coach.judgeTurns(turns))

export const BUCKET_COACH: Coach<'bucket'> = {
  async hint(session) {
    const view = currentView(session.history, settings().previews)
    const hint = await ask((coach) => coach.hintFor(view))
    return hint ? toAdvice(hint, view.rules) : undefined
  },
  plan: async (state) =>
    (await ask((coach) => coach.advisePlacement(bucketView(state, settings().previews))))?.actions ?? [],
  inputMs: 70,
  review: async (request) => (await import('./review')).reviewBucketGame(request, judge),
}
