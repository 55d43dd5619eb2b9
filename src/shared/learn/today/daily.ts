// The daily game's part in the plan: its mark, how long it takes, and how it went.

import { median } from '../../base/sums'
import type { ModeId } from '../../engine'
import { GAMES, variantKey } from '../../games/games'
import type { RecordEntry, Summary } from '../../records/summary'
import { isFromSeed } from '../../save/game'
import { isWorthStudying, RECENT_GAMES } from '../progress'
import { estimateLevel } from './goal'

/** A score, or the milliseconds in which to win. */
export interface DailyMark {
  readonly rankedBy: 'score' | 'time'
  readonly figure: number
}

/** By level, for someone who has finished no game by the daily game's rules. */
const FIRST_SCORES: Readonly<Partial<Record<ModeId, readonly number[]>>> = {
  '1024': [1000, 1000, 2500, 8000, 8000],
  bucket: [1000, 2000, 15_000, 50_000, 100_000],
}
const FIRST_MINUTES = 5
const ROUND_MS = 5000

/** The latest finished games by the daily game's rules. */
function listSimilarGames(mode: ModeId, games: readonly Summary[]): Summary[] {
  const variant = variantKey(mode, GAMES[mode].defaultRules)
  return games
    .filter((game) => game.variant === variant && isFromSeed(game) && isWorthStudying(game))
    .slice(0, RECENT_GAMES)
}

/**
 * The player's own usual result, in round figures, which they beat about every other day. Every win of 1024 scores
 * about the same, and playing on takes far longer than a plan, so someone who usually wins it gets a time.
 */
export function findMark(mode: ModeId, earlier: readonly Summary[]): DailyMark {
  const games = listSimilarGames(mode, earlier)
  const times = games.map(({ result }) => result.winMs ?? Infinity)
  // Of two middle results, the mark is the easier: the longer time, or the lower score.
  const winMs = median(times, 'upper') ?? Infinity
  if (mode === '1024' && winMs < Infinity) return { rankedBy: 'time', figure: Math.ceil(winMs / ROUND_MS) * ROUND_MS }
  const score = median(games.map((game) => game.score))
  const figure = score ? Number(score.toPrecision(2)) : FIRST_SCORES[mode]![estimateLevel(mode, earlier)]!
  return { rankedBy: 'score', figure }
}

/** A win ends the step, however far the player then plays on. */
export function estimateDailyMinutes(mode: ModeId, earlier: readonly Summary[]): number {
  const ms = median(listSimilarGames(mode, earlier).map(({ result, playedMs }) => result.winMs ?? playedMs))
  return ms ? ms / 60_000 : FIRST_MINUTES
}

/** The game's time if it has one and the mark is a time, and otherwise its score. Autoplay has neither. */
export function findDailyResult({ help, result, score }: RecordEntry, mark: DailyMark): DailyMark | null {
  if (help.includes('autoplay')) return null
  const isTimed = mark.rankedBy === 'time' && result.winMs !== null
  return isTimed ? { rankedBy: 'time', figure: result.winMs } : { rankedBy: 'score', figure: score }
}

/** By how much a result is better than the mark. It has beaten the mark if that is more than 0. */
export function measureLead(result: DailyMark | null, { rankedBy, figure }: DailyMark): number {
  if (result?.rankedBy !== rankedBy) return 0
  return rankedBy === 'time' ? figure - result.figure : result.figure - figure
}
