// Simulated people at 1024, whose mistakes make puzzles for someone who has no games yet.

import {
  estimateLevel,
  type Level,
  type Models,
  type People,
  playGame,
  type ReviewedGame,
  reviewGame,
  simulatedPlayer,
  summarizeReview,
} from '../../ai/merge'
import { createRng, mergeMode, type MergeRules, seedRandom } from '../../engine'

export function simulatedMergeGame(
  rules: MergeRules,
  seed: number,
  level: Level,
  people: People,
): ReturnType<typeof playGame> {
  const player = simulatedPlayer(people.styleAt(level), createRng(seedRandom(~seed)))
  return playGame(mergeMode.start(rules, seed), player)
}

/** Reviews the game at the level that its own moves show. */
export function reviewSimulatedGame({ moves, end }: ReturnType<typeof playGame>, models: Models): ReviewedGame {
  const level = estimateLevel(moves, models.people, { isLost: end.wonAt === null })
  return summarizeReview(moves, reviewGame(moves, level, models), level)
}
