// The bucket coach's thread. Reviews and mining come in short pieces, so a hint never waits long behind them.

import { expose } from 'comlink'
import { type BucketTurn, findHint, type JudgedTurn, judgeTurns, planAutoplay } from '../../../../shared/ai/bucket'
import { History } from '../../../../shared/engine'
import { judgeForMining, judgeMatchForMining, mineBucketGame } from '../../../../shared/learn/bucket/puzzles'
import { simulatedBucketGame } from '../../../../shared/learn/bucket/simulated'
import { runToEnd } from '../../../../shared/learn/mining'
import type { Game } from '../../../../shared/save/game'
import { beginMining, mineChunk } from '../../../features/learn/mining-worker'

const api = {
  planAutoplay,
  findHint,
  judgeTurns: judgeTurns<BucketTurn>,
  mineReview: (judged: JudgedTurn[]) => beginMining(mineBucketGame(judged)),
  mineGame: ({ position, history, previews }: Game<'bucket'>) =>
    beginMining(mineBucketGame(judgeForMining(new History('bucket', position, history), previews))),
  mineMatch: ({ position, history, previews }: Game<'versus'>) =>
    beginMining(mineBucketGame(judgeMatchForMining(new History('versus', position, history), previews))),
  mineChunk,
  mineSimulatedGame: (seed: number) => runToEnd(mineBucketGame(judgeForMining(simulatedBucketGame(seed)))),
}

export type BucketCoachApi = typeof api
expose(api)
