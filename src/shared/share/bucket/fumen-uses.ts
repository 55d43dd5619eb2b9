// A fumen may be a position to play, an opener to drill or a game to watch. This finds which it can be, and which
// is the most likely.

import { type DrawnSetUp, hasPieceCells } from './drawn-field'
import { findSolution, type FumenPage, readFumenPages, readFumenPosition } from './fumen'
import { type FumenGame, readFumenGame } from './fumen-game'

export type FumenUse =
  | { readonly as: 'position'; readonly setUp: DrawnSetUp }
  | { readonly as: 'drill'; readonly fumen: string }
  | { readonly as: 'game'; readonly game: FumenGame }

/** Openers and puzzles rarely take more than two bags. */
const LONGEST_DIAGRAM = 14
const LONGEST_DRILL = 2 * LONGEST_DIAGRAM

function isLikelyGame({ history, hasGarbage, stoppedAtPage }: FumenGame, pages: readonly FumenPage[]): boolean {
  if (history.cursor > LONGEST_DIAGRAM) return true
  if (stoppedAtPage !== undefined || !pages.some(({ locks }) => locks)) return false
  // A few pieces on a stack that is already there are a puzzle with its solution.
  return hasGarbage || history.start.field.length === 0
}

/** The most likely use comes first. Whether a drill can really be made is found out only when it is tried. */
export function listFumenUses(text: string): FumenUse[] {
  const pages = readFumenPages(text)
  const game = readFumenGame(pages)
  const playsPieces = pages.some(({ locks }) => locks)
  const drawsPieces = pages.some(({ field }) => hasPieceCells(field))
  const hasQuiz = pages[0]!.comment.startsWith('#Q=')

  const asGame: FumenUse[] = game && game.history.cursor > 1 ? [{ as: 'game', game }] : []
  const asDrill: FumenUse[] =
    (playsPieces || (drawsPieces && !hasQuiz)) && (game?.history.cursor ?? 0) <= LONGEST_DRILL
      ? [{ as: 'drill', fumen: text }]
      : []
  const asPosition: FumenUse = { as: 'position', setUp: readFumenPosition(pages) }
  if (game && isLikelyGame(game, pages)) return [...asGame, asPosition, ...asDrill]
  const isOneLine = playsPieces && game?.stoppedAtPage === undefined
  const isOpener = pages.length > 1 && !isOneLine && !hasQuiz && !findSolution(pages)
  return isOpener ? [...asDrill, asPosition, ...asGame] : [asPosition, ...asDrill, ...asGame]
}
