// What hints and reviews of 1024 share on the page: the way to the worker, and what it is told of a game.

import type { Level, PlayedSlide } from '../../../../shared/ai/merge'
import { replayTurns } from '../../../../shared/ai/moves'
import type { History } from '../../../../shared/engine'
import { MERGE_GAME, toMergeView } from '../../../../shared/games/merge'
import { changeSettings, settings } from '../../../platform/settings'
import { createWorkerClient } from '../../../platform/worker'
import type { MergeCoachApi } from './worker'

/** Fewer moves say too little of a player to be remembered. */
const TELLING_MOVES = 100
const STRETCH_MS = 12

export const ask = createWorkerClient<MergeCoachApi>(
  () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
)

/** The moves from a turn on. They are replayed a stretch at a time, so that no key waits for a long game. */
export async function collectMoves(
  history: History<'1024'>,
  from: number,
  signal?: AbortSignal,
): Promise<PlayedSlide[]> {
  let until = performance.now() + STRETCH_MS
  const pauseIfDue = async (): Promise<void> => {
    if (performance.now() < until) return
    await new Promise((resolve) => setTimeout(resolve))
    signal?.throwIfAborted()
    until = performance.now() + STRETCH_MS
  }
  while (history.replayTowards(from)) await pauseIfDue()
  const moves: PlayedSlide[] = []
  for (const { before, move } of replayTurns(MERGE_GAME, history, from)) {
    moves.push({ view: toMergeView(before), move })
    await pauseIfDue()
  }
  return moves
}

/** The next game's hints begin from this. Only the player's own moves on 4×4 tell of their level. */
export function rememberLevel(level: Level, moves: readonly PlayedSlide[], help: readonly string[]): void {
  const tells = moves.length >= TELLING_MOVES && moves[0]!.view.rules.size === 4 && !help.includes('autoplay')
  if (tells && level !== settings().estimatedLevel) changeSettings({ estimatedLevel: level })
}
