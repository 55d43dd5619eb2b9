// The 1024 coach's thread.

import { expose, proxy } from 'comlink'
import {
  type HintRequest,
  estimateLevel,
  fullHint,
  type Level,
  type MergeView,
  type PlayedSlide,
  findHint,
  SlideReview,
  strongSlide,
} from '../../../../shared/ai/merge'
import type { MergeRules } from '../../../../shared/engine'
import { loadModels, loadNetwork } from './models'

const api = {
  play: async (view: MergeView) => strongSlide(view, await loadNetwork(view.rules)),
  /** With `estimates`, the asker's level is only what is assumed before their moves are seen. */
  hint: async (view: MergeView, { level, earlier = [] }: HintRequest, estimates: boolean) => {
    const models = await loadModels(view.rules)
    return findHint(
      view,
      { level: estimates ? estimateLevel(earlier, models.people, { assumed: level }) : level, earlier },
      models,
    )
  },
  fullHint: async (view: MergeView, asker: HintRequest) => fullHint(view, asker, await loadModels(view.rules)),
  estimate: async (rules: MergeRules, moves: readonly PlayedSlide[], assumed: Level, isLost: boolean) =>
    estimateLevel(moves, (await loadModels(rules)).people, { assumed, isLost }),
  /** The review stays here, to be asked about its moves. */
  review: async (rules: MergeRules, moves: readonly PlayedSlide[], level: Level) =>
    proxy(new SlideReview(moves, level, await loadModels(rules))),
}

export type MergeCoachApi = typeof api
expose(api)
