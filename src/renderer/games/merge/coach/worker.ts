// The 1024 coach's thread.

import { expose, proxy } from 'comlink'
import {
  type Asker,
  estimateLevel,
  fullHint,
  type Level,
  type MergeView,
  type PlayedSlide,
  quickHint,
  SlideReview,
  strongSlide,
} from '../../../../shared/ai/merge'
import type { MergeRules } from '../../../../shared/engine'
import { loadKnowledge, loadNetwork } from './knowledge'

const api = {
  play: async (view: MergeView) => strongSlide(view, await loadNetwork(view.rules)),
  /** With `estimates`, the asker's level is only what is assumed before their moves are seen. */
  hint: async (view: MergeView, { level, earlier = [] }: Asker, estimates: boolean) => {
    const knowledge = await loadKnowledge(view.rules)
    return quickHint(
      view,
      { level: estimates ? estimateLevel(earlier, knowledge.people, { assumed: level }) : level, earlier },
      knowledge,
    )
  },
  fullHint: async (view: MergeView, asker: Asker) => fullHint(view, asker, await loadKnowledge(view.rules)),
  estimate: async (rules: MergeRules, moves: readonly PlayedSlide[], assumed: Level, isLost: boolean) =>
    estimateLevel(moves, (await loadKnowledge(rules)).people, { assumed, isLost }),
  /** The review stays here, to be asked about its moves. */
  review: async (rules: MergeRules, moves: readonly PlayedSlide[], level: Level) =>
    proxy(new SlideReview(moves, level, await loadKnowledge(rules))),
}

export type MergeCoachApi = typeof api
expose(api)
