// The page's way to the coach's thread. A game is judged once, for its ending card, its review and its puzzles.

import type { BucketTurn, JudgedTurn } from '../../../../shared/ai/bucket'
import { listBucketTurns } from '../../../../shared/ai/bucket/review/turns'
import type { Game } from '../../../../shared/save/game'
import type { ReviewRequest } from '../../../contract/coach'
import { judgeInBatches } from '../../../features/review/batches'
import { createWorkerClient } from '../../../platform/worker'
import type { BucketCoachApi } from './worker'

export const askCoach = createWorkerClient<BucketCoachApi>(
  () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
)

export const judge = (turns: BucketTurn[]): Promise<JudgedTurn[]> => askCoach((coach) => coach.judgeTurns(turns))

let latest: { readonly id: string; readonly log: string; readonly turns: Promise<JudgedTurn[] | undefined> } | undefined

const playedLog = ({ history }: Game<'bucket'>): string => `${history.cursor} ${history.log}`

/** The verdicts of the latest review, once it is done. Undefined if it was of another game, or was cancelled. */
export async function findJudged(game: Game<'bucket'>): Promise<JudgedTurn[] | undefined> {
  return latest?.id === game.id && latest.log === playedLog(game) ? latest.turns : undefined
}

export function judgeGame(request: ReviewRequest<'bucket'>): Promise<JudgedTurn[]> {
  const { game, history } = request
  const turns = findJudged(game).then(
    (known) => known ?? judgeInBatches(request, listBucketTurns(history, game.previews), judge),
  )
  latest = { id: game.id, log: playedLog(game), turns: turns.catch(() => undefined) }
  return turns
}
