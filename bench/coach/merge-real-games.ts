// Games that people played. They are not part of the project: `--people` or TILEFALL_PEOPLE names their folder.

import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { PlayedSlide } from '../../src/shared/ai/merge'
import { replayTurns } from '../../src/shared/ai/moves'
import { History, largestTile } from '../../src/shared/engine'
import { MERGE_GAME, toMergeView } from '../../src/shared/games/merge'
import { readVerseReplay } from '../../src/shared/share/merge/verse-replay'
import { readQuestion } from './merge-question'

export interface RealGame {
  readonly name: string
  readonly moves: readonly PlayedSlide[]
  /** It is a 2048verse replay. These are for checking only, and no weight is fitted to them. */
  readonly isReplay: boolean
  /** It is a 4×4 game that passes 8192. */
  readonly isExpert: boolean
}

export const NO_REAL_GAMES = 'no real games: name their folder with --people or TILEFALL_PEOPLE'

function readReplay(path: string): PlayedSlide[] {
  const { position, history } = readVerseReplay(readFileSync(path, 'latin1'))
  const turns = replayTurns(MERGE_GAME, new History('1024', position, history))
  return Array.from(turns, ({ before, move }) => ({ view: toMergeView(before), move }))
}

function readMoves(path: string): readonly PlayedSlide[] {
  const question = readQuestion(readFileSync(path, 'utf8'))
  if ('moves' in question && question.moves.length > 0) return question.moves
  throw new Error('it has no "moves"')
}

/** A `.json` file holds one game as a question for `--ask`, and a `.vrs` file a replay. Empty when no folder is named. */
export function readRealGames(folder: string | undefined = process.env.TILEFALL_PEOPLE): RealGame[] {
  if (!folder) return []
  const names = readdirSync(folder).filter((name) => /\.(json|vrs)$/.test(name))
  if (names.length === 0) throw new Error(`There is no .json or .vrs file in ${folder}`)
  return names.toSorted().map((name) => {
    try {
      const isReplay = name.endsWith('.vrs')
      const moves = (isReplay ? readReplay : readMoves)(join(folder, name))
      const isExpert = moves.some(({ view }) => view.rules.size === 4 && largestTile(view.board) >= 8192)
      return { name, moves, isReplay, isExpert }
    } catch (error) {
      throw new Error(`${name} is not a game: ${(error as Error).message}`)
    }
  })
}
