// The thread that mines games of 1024 for puzzles, apart from the coach's so that no hint waits for it.

import { expose } from 'comlink'
import { replayTurns } from '../../../../shared/ai/moves'
import { History } from '../../../../shared/engine'
import { MERGE_GAME, toMergeView } from '../../../../shared/games/merge'
import { repliesTo } from '../../../../shared/learn/merge/pose'
import { mineMergeGame } from '../../../../shared/learn/merge/puzzles'
import { parsOn, simulatedMergeGame } from '../../../../shared/learn/merge/simulated'
import { runToEnd } from '../../../../shared/learn/mining'
import { type Puzzle, puzzleState } from '../../../../shared/learn/study'
import type { Game } from '../../../../shared/save/game'
import { beginMining, mineChunk } from '../../../features/learn/mining-worker'
import { loadModels } from '../coach/models'

const { defaultRules } = MERGE_GAME

const api = {
  async begin({ position, history }: Game<'1024'>) {
    const turns = replayTurns(MERGE_GAME, new History('1024', position, history))
    const moves = Array.from(turns, ({ before, move }) => ({ view: toMergeView(before), move }))
    beginMining(mineMergeGame(moves, await loadModels(position.rules)))
  },
  advance: mineChunk,
  async simulate(seed: number) {
    const models = await loadModels(defaultRules)
    return runToEnd(mineMergeGame(simulatedMergeGame(defaultRules, seed, 'casual', models.people).moves, models))
  },
  replies: async (puzzle: Puzzle, way: number) =>
    repliesTo(puzzle, way, await loadModels(puzzleState('1024', puzzle).rules)),
  pars: async (seed: number) => parsOn(defaultRules, seed, (await loadModels(defaultRules)).people),
}

export type MergePuzzleApi = typeof api
expose(api)
