// The page's side of the bucket's puzzles.

import { poseBucketPuzzle } from '../../../../shared/learn/bucket/pose'
import type { GamePuzzles } from '../../../contract/learning'
import { toPlayablePuzzle } from '../../../features/learn/playable-puzzle'
import { sayFault, sayMerit } from '../coach/hint'
import { askCoach } from '../coach/judge'

export const BUCKET_PUZZLES: GamePuzzles<'bucket'> = {
  simulate: (seed) => askCoach((coach) => coach.mineSimulatedGame(seed)),
  async prepare(puzzle, way) {
    const posed = poseBucketPuzzle(puzzle, way)
    return posed && toPlayablePuzzle(posed, sayFault, sayMerit)
  },
}
