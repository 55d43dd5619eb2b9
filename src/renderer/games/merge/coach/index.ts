// The page's side of the 1024 coach.

import { ACTION_BY_DIRECTION } from '../../../../shared/engine'
import { toMergeView } from '../../../../shared/games/merge'
import type { Coach } from '../../../contract/coach'
import { settings } from '../../../platform/settings'
import { ask, collectMoves, rememberLevel } from './ask-coach'
import { toAdvice } from './hint'

/** Enough to tell a level by, and few enough to go through within a frame. */
const MOVES_READ = 300

export const MERGE_COACH: Coach<'1024'> = {
  async hint({ state, history, info }) {
    const { coachLevel, estimatedLevel } = settings()
    const view = toMergeView(state)
    const earlier = await collectMoves(history, Math.max(0, history.cursor - MOVES_READ))
    const level = coachLevel === 'estimated' ? estimatedLevel : coachLevel
    const estimates = coachLevel === 'estimated' && !info.help.includes('autoplay')
    const hint = await ask((coach) => coach.hint(view, { level, earlier }, estimates))
    if (estimates) rememberLevel(hint.level, earlier, info.help)
    const advice = toAdvice(hint)
    if (!advice || hint.target !== null) return advice
    return { ...advice, fuller: ask((coach) => coach.fullHint(view, { level: hint.level, earlier })).then(toAdvice) }
  },
  async plan(state) {
    const direction = await ask((coach) => coach.play(toMergeView(state)))
    return direction ? [ACTION_BY_DIRECTION[direction]] : []
  },
  inputMs: 200,
  review: async (request) => (await import('./review')).reviewMergeGame(request),
}
