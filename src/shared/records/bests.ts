// Each variant has two bests: one for unaided play, and one for play with undos and hints. The screen, the ending card
// and the records page all rank games with the functions here, so they cannot disagree.

import type { RankedBy } from '../engine'
import { isSolo } from '../games/games'
import { formatCount, formatTime } from '../i18n/format'
import type { Result } from '../save/game'
import { isRun, rankValue, type RecordEntry, setsRecords } from './summary'

export const LEAGUES = ['unaided', 'assisted'] as const
export type League = (typeof LEAGUES)[number]

/** The best results, by `bestKey`. */
export type Bests = Readonly<Record<string, Result>>

export function bestKey(variant: string, league: League): string {
  return league === 'unaided' ? variant : `${variant} ${league}`
}

/** A result's score or time. A race against the clock that was not finished has none. */
export function scoreOrTime(result: Result, rankedBy: RankedBy): number | null {
  return rankedBy === 'time' ? result.winMs : result.score
}

export function formatFigure(figure: number, rankedBy: RankedBy): string {
  return rankedBy === 'score' ? formatCount(figure) : formatTime(figure, rankedBy === 'time' ? 2 : 0)
}

/** The game's result in a league, if it counts. A race that was abandoned or topped out does not, and nor does a match. */
export function countedResult(league: League, game: RecordEntry): Result | null {
  const result = league === 'unaided' ? game.result : game.assisted
  if (!result || !isSolo(game.mode) || !setsRecords(game) || (game.race && result.ending !== 'won')) return null
  return scoreOrTime(result, game.rankedBy) ? result : null
}

export function withBest(bests: Bests, game: RecordEntry): Bests {
  return LEAGUES.reduce((known, league) => {
    const key = bestKey(game.variant, league)
    const [result, best] = [countedResult(league, game), known[key]]
    const beats = result && (!best || rankValue(result, game.rankedBy) > rankValue(best, game.rankedBy))
    return beats ? { ...known, [key]: result } : known
  }, bests)
}

/** If results are equal the earliest wins, in whatever order the games are given. */
export function findBests(games: readonly RecordEntry[]): Bests {
  return games.toSorted((a, b) => (a.startedAt < b.startedAt ? -1 : 1)).reduce(withBest, {})
}

/** The league in which the game's next moves count. Null if it is unranked or has used autoplay. */
function currentLeague(game: RecordEntry): League | null {
  if (!setsRecords(game) || game.help.includes('autoplay')) return null
  return game.help.length > 0 ? 'assisted' : 'unaided'
}

export interface ShownBest {
  readonly league: League
  /** A score or a time, and null for a race that nobody has finished. */
  readonly figure: number | null
}

/** The best to show beside the score of the game in play. `bests` are those of the other games. */
export function bestToShow(game: RecordEntry, bests: Bests): ShownBest | null {
  const league = currentLeague(game)
  if (!league) return null
  const best = withBest(bests, game)[bestKey(game.variant, league)]
  const figure = best ? scoreOrTime(best, game.rankedBy) : null
  // The best rises with the score for as long as that score can still count.
  const followsScore = game.rankedBy !== 'time' && !(game.race && game.over)
  return { league, figure: followsScore ? Math.max(figure ?? 0, game.score) : figure }
}

export type BestComparison =
  | { readonly kind: 'autoplayed' }
  | { readonly kind: 'first-best'; readonly league: League }
  /** `figure` is the best of the other games. */
  | { readonly kind: 'new-best' | 'behind'; readonly league: League; readonly figure: number }

/** How a game that has just ended compares with the best beside it. */
export function compareWithBest(game: RecordEntry, bests: Bests): BestComparison | null {
  const beside = bestToShow(game, bests)
  if (!beside) return setsRecords(game) ? { kind: 'autoplayed' } : null
  const { league, figure } = beside
  const key = bestKey(game.variant, league)
  if (figure === null) return null
  const isThisEnding =
    game.rankedBy === 'time' ? game.ending === 'won' && figure === game.playedMs : figure === game.score
  const isNewBest = isThisEnding && withBest(bests, game)[key] !== bests[key]
  // Only a run against the clock is played for its record, so a first result in any other game gets no remark.
  if (!bests[key]) return isNewBest && isRun(game) ? { kind: 'first-best', league } : null
  return isNewBest
    ? { kind: 'new-best', league, figure: scoreOrTime(bests[key], game.rankedBy)! }
    : { kind: 'behind', league, figure }
}
