// Studies a finished game of the bucket, with its review's verdicts if it has had one.

import { MOST_TURNS_MINED } from '../../../../shared/learn/bucket/puzzles'
import type { MiningWorker } from '../../../contract/learning'
import { askCoach, findJudged } from '../coach/judge'

export const BUCKET_MINING: MiningWorker<'bucket'> = {
  async begin(game) {
    const judged = await findJudged(game)
    await askCoach((coach) => (judged ? coach.mineReview(judged.slice(-MOST_TURNS_MINED)) : coach.mineGame(game)))
  },
  advance: () => askCoach((coach) => coach.mineChunk()),
  hold: askCoach.hold,
}
