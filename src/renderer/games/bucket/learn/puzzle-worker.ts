// The thread that mines games of the bucket for puzzles, apart from the coach's so that no hint waits for it.

import { expose } from 'comlink'
import { History } from '../../../../shared/engine'
import { mineBucketGame } from '../../../../shared/learn/bucket/puzzles'
import { simulatedBucketGame } from '../../../../shared/learn/bucket/simulated'
import { runToEnd } from '../../../../shared/learn/mining'
import type { Game } from '../../../../shared/save/game'
import { beginMining, mineChunk } from '../../../features/learn/mining-worker'

const api = {
  begin: ({ position, history, previews }: Game<'bucket'>) =>
    beginMining(mineBucketGame(new History('bucket', position, history), previews)),
  advance: mineChunk,
  simulate: (seed: number) => runToEnd(mineBucketGame(simulatedBucketGame(seed))),
}

export type BucketPuzzleApi = typeof api
expose(api)
