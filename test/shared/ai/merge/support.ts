import { loadModels } from '../../../../bench/coach/merge-players'
import { type Level, playGame, simulatedPlayer } from '../../../../src/shared/ai/merge'
import { createRng, type Direction, MERGE_VARIANTS, mergeMode, seedRandom } from '../../../../src/shared/engine'

export const rules = MERGE_VARIANTS['1024']
export const models = loadModels(rules)

export const parseBoard = (text: string) => text.split('/').map((row) => row.split(' ').map(Number))
export const parseView = (text: string, changes = {}) => ({ rules: { ...rules, ...changes }, board: parseBoard(text) })

export function simulateGame(level: Level, seed: number, wall?: Direction) {
  const player = simulatedPlayer(models.people.styleAt(level), createRng(seedRandom(~seed)), wall)
  return playGame(mergeMode.start(rules, seed), player)
}
