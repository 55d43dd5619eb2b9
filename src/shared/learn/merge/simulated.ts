// Simulated people at 1024: their mistakes for someone who has no games yet, and their scores as a daily game's par.

import {
  estimateLevel,
  type Models,
  type ReviewedGame,
  reviewGame,
  summarizeReview,
  type Level,
  LOWER_LEVELS,
  type People,
  playGame,
  simulatedPlayer,
} from '../../ai/merge'
import { createRng, mergeMode, type MergeRules, seedRandom } from '../../engine'

/** Odd, so that one of them is the median. */
const PLAYERS_A_LEVEL = 15

export interface Par {
  readonly level: Level
  /** The median, at the win or the loss. */
  readonly score: number
}

/** `who` tells apart the people of one level who play the same seed. */
export function simulatedMergeGame(
  rules: MergeRules,
  seed: number,
  level: Level,
  people: People,
  who = 0,
): ReturnType<typeof playGame> {
  const player = simulatedPlayer(people.styleAt(level), createRng(seedRandom(~seed + who)))
  return playGame(mergeMode.start(rules, seed), player)
}

/** Reviews the game at the level that its own moves show. */
export function reviewSimulatedGame({ moves, end }: ReturnType<typeof playGame>, models: Models): ReviewedGame {
  const level = estimateLevel(moves, models.people, { isLost: end.wonAt === null })
  return summarizeReview(moves, reviewGame(moves, level, models), level)
}

/** A master has none, because at the goal a master's score is an expert's. */
export function parsOn(rules: MergeRules, seed: number, people: People): Par[] {
  return LOWER_LEVELS.map((level) => {
    const ends = Array.from(
      { length: PLAYERS_A_LEVEL },
      (_, who) => simulatedMergeGame(rules, seed, level, people, who).end,
    )
    const scores = ends.map(({ score }) => score).sort((a, b) => a - b)
    return { level, score: scores[PLAYERS_A_LEVEL >> 1]! }
  })
}
