// The page's side of the 1024 coach.

import { ACTION_BY_DIRECTION } from '../../../../shared/engine'
import { toMergeView } from '../../../../shared/games/merge'
import type { Coach } from '../../../contract/coach'
import { getChosenLevel, getEstimatedLevel, rememberLevel } from '../level'
import { ask, collectMoves, TELLING_MOVES } from './ask-coach'
import { toAdvice } from './hint'

/** Enough to tell a level by, and few enough to go through within a frame. */
const MOVES_READ = 300
/** With hints on more than this share of those moves, they show the coach's level and not the player's. */
const MOST_HINTED = 0.2
/** Someone who asked for a hint may soon ask again, and should not wait for the weights a second time. */
const STAY_MS = 25_000

const hintedTurns = new WeakMap<object, Set<number>>()

export const MERGE_COACH: Coach<'1024'> = {
  async hint({ state, history, info }) {
    const view = toMergeView(state)
    const from = Math.max(0, history.cursor - MOVES_READ)
    const hinted = new Set([...(hintedTurns.get(history) ?? []), history.cursor].filter((turn) => turn >= from))
    hintedTurns.set(history, hinted)
    const earlier = await collectMoves(history, from, info)
    const chosen = getChosenLevel()
    const level = chosen === 'estimated' ? getEstimatedLevel() : chosen
    const isOwn = info.origin !== 'imported' || !!info.isOwn
    const estimates = chosen === 'estimated' && isOwn && hinted.size <= MOST_HINTED * earlier.length
    setTimeout(ask.hold(), STAY_MS)
    const hint = await ask((coach) => coach.hint(view, { level, earlier }, estimates))
    if (estimates && earlier.length >= TELLING_MOVES) rememberLevel(hint.level, false)
    return toAdvice(hint)
  },
  async plan(state) {
    const direction = await ask((coach) => coach.play(toMergeView(state)))
    return direction ? [ACTION_BY_DIRECTION[direction]] : []
  },
  inputMs: 200,
  review: async (request) => (await import('./review')).reviewMergeGame(request),
}
