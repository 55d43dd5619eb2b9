// The page's side of 1024's puzzles.

import { posedFrom } from '../../../../shared/learn/merge/replies'
import type { GamePuzzles } from '../../../contract/learning'
import { toPlayablePuzzle } from '../../../features/learn/playable-puzzle'
import { ask } from '../coach/ask-coach'
import { sayFault, sayMerit } from '../coach/hint'

export const MERGE_PUZZLES: GamePuzzles<'1024'> = {
  simulate: (seed) => ask((api) => api.simulate(seed)),
  async prepare(puzzle, way) {
    const replies = await ask((api) => api.replies(puzzle, way))
    return replies && toPlayablePuzzle(posedFrom(replies), sayFault, sayMerit)
  },
}
