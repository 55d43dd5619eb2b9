import { loadKnowledge } from '../../../../bench/coach/merge-players'
import { type Level, playGame, simulatedPlayer } from '../../../../src/shared/ai/merge'
import { createRng, type Direction, MERGE_VARIANTS, mergeMode, seedRandom } from '../../../../src/shared/engine'

export const rules = MERGE_VARIANTS['1024']
export const knowledge = loadKnowledge(rules)

export const boardOf = (text: string) => text.split('/').map((row) => row.split(' ').map(Number))
export const viewOf = (text: string, changes = {}) => ({ rules: { ...rules, ...changes }, board: boardOf(text) })

export function gameOf(level: Level, seed: number, wall?: Direction) {
  const player = simulatedPlayer(knowledge.people.mannerAt(level), createRng(seedRandom(~seed)), wall)
  return playGame(mergeMode.start(rules, seed), player)
}
