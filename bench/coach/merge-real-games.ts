// Games that people played. They are not part of the project: `--people` or TILEFALL_PEOPLE names their folder.

import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { PlayedSlide } from '../../src/shared/ai/merge'
import { readQuestion } from './merge-question'

export interface RealGame {
  readonly name: string
  readonly moves: readonly PlayedSlide[]
}

export const NO_REAL_GAMES = 'no real games: name their folder with --people or TILEFALL_PEOPLE'

/** Each `.json` file holds one game, as a question for `--ask`. Empty when no folder is named. */
export function readRealGames(folder: string | undefined = process.env.TILEFALL_PEOPLE): RealGame[] {
  if (!folder) return []
  const names = readdirSync(folder).filter((name) => name.endsWith('.json'))
  if (names.length === 0) throw new Error(`There is no .json file in ${folder}`)
  return names.toSorted().map((name) => {
    try {
      const question = readQuestion(readFileSync(join(folder, name), 'utf8'))
      if ('moves' in question) return { name, moves: question.moves }
      throw new Error('it has no "moves"')
    } catch (error) {
      throw new Error(`${name} is not a game: ${(error as Error).message}`)
    }
  })
}
