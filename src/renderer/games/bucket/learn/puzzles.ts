// The page's side of the bucket's puzzles.

import { poseBucketPuzzle } from '../../../../shared/learn/bucket/pose'
import { MOST_TURNS_MINED } from '../../../../shared/learn/bucket/puzzles'
import type { GamePuzzles } from '../../../contract/learning'
import { toPlayablePuzzle } from '../../../features/learn/playable-puzzle'
import { sayFault, sayMerit } from '../coach/hint'
import { askCoach, findJudged } from '../coach/judge'

export const BUCKET_PUZZLES: GamePuzzles<'bucket'> = {
  mine: {
    async begin(game) {
      const judged = await findJudged(game)
      await askCoach((coach) => (judged ? coach.mineReview(judged.slice(-MOST_TURNS_MINED)) : coach.mineGame(game)))
    },
    advance: () => askCoach((coach) => coach.mineChunk()),
    hold: askCoach.hold,
  },
  simulate: (seed) => askCoach((coach) => coach.mineSimulatedGame(seed)),
  async prepare(puzzle, way) {
    const posed = poseBucketPuzzle(puzzle, way)
    return posed && toPlayablePuzzle(posed, sayFault, sayMerit)
  },
}
