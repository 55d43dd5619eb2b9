// Studies a finished game of 1024, with the verdicts that its review shares.

import { History, type MergeRules } from '../../../../shared/engine'
import type { MiningWorker } from '../../../contract/learning'
import { ask } from '../coach/ask-coach'
import { getJudging, type Judging } from '../coach/judging'

/** Of a longer game, only the end is studied. */
const MOST_MOVES = 5000
/** A step is short, so that the worker is not still using a core while the page answers a key. */
const MOVES_A_STEP = 2

/** The game whose moves are still being judged, and the first move that it does not share with an earlier game. */
let pending: { judging: Judging; first: number; rules: MergeRules } | undefined

export const MERGE_MINING: MiningWorker<'1024'> = {
  async begin(game) {
    const history = new History('1024', game.position, game.history)
    const judging = await getJudging(game, history)
    const shared = (game.sharedTurns ?? 0) - history.start.moves - judging.from
    pending = { judging, first: Math.max(0, shared, judging.moves.length - MOST_MOVES), rules: game.position.rules }
  },
  async advance() {
    if (!pending) return ask((api) => api.mine())
    const { judging, first, rules } = pending
    if (judging.left > first) await judging.step(MOVES_A_STEP)
    else {
      pending = undefined
      await ask((api) => api.beginMining(rules, judging.summarize(first)))
    }
    return undefined
  },
  hold: ask.hold,
}
