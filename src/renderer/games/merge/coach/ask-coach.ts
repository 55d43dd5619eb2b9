// What hints and reviews of 1024 share on the page: the way to the worker, and what it is told of a game.

import type { PlayedSlide } from '../../../../shared/ai/merge'
import { replayTurns } from '../../../../shared/ai/moves'
import type { History } from '../../../../shared/engine'
import { MERGE_GAME, toMergeView } from '../../../../shared/games/merge'
import { wasAutoplayed } from '../../../../shared/save/autoplayed'
import type { GameInfo } from '../../../../shared/save/game'
import { createWorkerClient } from '../../../platform/worker'
import type { MergeCoachApi } from './worker'

/** Fewer moves say too little of a player to be remembered. */
export const TELLING_MOVES = 100
const CHUNK_MS = 12

export const ask = createWorkerClient<MergeCoachApi>(
  () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
)

/** The moves from a turn on. They are replayed a chunk at a time, so that no key waits for a long game. */
export async function collectMoves(
  history: History<'1024'>,
  from: number,
  { autoplayed }: Pick<GameInfo, 'autoplayed'>,
): Promise<PlayedSlide[]> {
  let until = performance.now() + CHUNK_MS
  const pauseIfDue = async (): Promise<void> => {
    if (performance.now() < until) return
    await new Promise((resolve) => setTimeout(resolve))
    until = performance.now() + CHUNK_MS
  }
  while (history.replayTowards(from)) await pauseIfDue()
  const moves: PlayedSlide[] = []
  for (const { before, move } of replayTurns(MERGE_GAME, history, from)) {
    moves.push({ view: toMergeView(before), move, isAutoplayed: wasAutoplayed(autoplayed, before.moves) })
    await pauseIfDue()
  }
  return moves
}
