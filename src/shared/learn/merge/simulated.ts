// Simulated people at 1024: their mistakes for someone who has no games yet, and their scores as a daily game's par.

import { type Level, LEVELS, type People, playGame, simulatedPlayer } from '../../ai/merge'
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

export function parsOn(rules: MergeRules, seed: number, people: People): Par[] {
  return LEVELS.map((level) => {
    const ends = Array.from(
      { length: PLAYERS_A_LEVEL },
      (_, who) => simulatedMergeGame(rules, seed, level, people, who).end,
    )
    const scores = ends.map(({ score }) => score).sort((a, b) => a - b)
    return { level, score: scores[PLAYERS_A_LEVEL >> 1]! }
  })
}
