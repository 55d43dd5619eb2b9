// The page's side of 1024's puzzles.

import { History, type MergeRules } from '../../../../shared/engine'
import { posedFrom } from '../../../../shared/learn/merge/replies'
import type { GamePuzzles, MiningWorker } from '../../../contract/learning'
import { toPlayablePuzzle } from '../../../features/learn/playable-puzzle'
import { ask } from '../coach/ask-coach'
import { sayFault, sayMerit } from '../coach/hint'
import { getJudging, type Judging } from '../coach/judging'

/** Of a longer game, only the end is studied. */
const MOST_MOVES = 5000

/** The game whose moves are still being judged, and the first move that it does not share with an earlier game. */
let pending: { judging: Judging; first: number; rules: MergeRules } | undefined

const MINING: MiningWorker<'1024'> = {
  async begin(game) {
    const history = new History('1024', game.position, game.history)
    const judging = await getJudging(game, history)
    const shared = (game.sharedTurns ?? 0) - history.start.moves - judging.from
    pending = { judging, first: Math.max(0, shared, judging.moves.length - MOST_MOVES), rules: game.position.rules }
  },
  async advance() {
    if (!pending) return ask((api) => api.mine())
    const { judging, first, rules } = pending
    if (judging.left > first) await judging.step()
    else {
      pending = undefined
      await ask((api) => api.beginMining(rules, judging.summarize(first)))
    }
    return undefined
  },
  hold: ask.hold,
}

export const MERGE_PUZZLES: GamePuzzles<'1024'> = {
  mine: MINING,
  simulate: (seed) => ask((api) => api.simulate(seed)),
  async prepare(puzzle, way) {
    const replies = await ask((api) => api.replies(puzzle, way))
    return replies && toPlayablePuzzle(posedFrom(replies), sayFault, sayMerit)
  },
}
