// What a player's games add up to. Nothing is called a trend unless it stands out from the games' own scatter.

import { mean, sum } from '../base/sums'
import type { ModeId, RankedBy } from '../engine'
import { isFriendsKey } from '../games/versus'
import { runFigure } from '../records/averages'
import { scoreOrTime } from '../records/bests'
import type { RecordEntry, Summary } from '../records/summary'
import { isFromSeed } from '../save/game'
import { toDay } from './days'
import type { Study } from './study'
import { findTheme, type Theme } from './themes'

/** What Learn needs to know of a game that was won or lost. */
export interface FinishedGame {
  readonly id: string
  readonly mode: ModeId
  readonly variant: string
  readonly rankedBy: RankedBy
  readonly turns: number
  /** The score or the time. Null for a game with help or cut short, or a race that was lost. */
  readonly figure: number | null
  /** The largest tile, or the lines cleared. */
  readonly peak: number
  /** What it adds to an average of runs, if anything. */
  readonly runFigure: number | null
  readonly attackPerMinute: number | null
  /** For a race: the share of its pieces that took more keys than they needed. */
  readonly faultRate: number | null
  readonly playedAt: string
}

export type Trend = 'rising' | 'falling' | 'level' | 'unknown'

export interface Habit {
  readonly theme: Theme
  /** Its share of what all the recent mistakes cost. For finesse, it is the share of the pieces that had a fault. */
  readonly share: number
  /** How often it showed in each game, newest first. It is counted by the move, since better games are longer. */
  readonly rates: readonly { readonly day: string; readonly rate: number }[]
}

/** A shorter game says nothing of its player. */
const MIN_TURNS = 10
export const GAMES_FOR_KINDS = 3
const GAMES_FOR_A_TREND = 10
/** A trend compares up to this many of the latest games with as many before them. */
export const RECENT_GAMES = 10
/** In standard errors. With five games a side, chance alone passes it about one time in twenty. */
const SIGNIFICANT_ERRORS = 2.3

/** Whether a game was played to its end, and by the player. */
export function isWorthStudying(game: RecordEntry): boolean {
  const { variant, ending, turns, help, origin, isOwn = false } = game
  // Either side of a match between friends may be somebody else.
  if (isFriendsKey(variant)) return false
  // An imported game may be somebody else's, and often stops before its end.
  return (origin === 'imported' ? isOwn : ending !== null) && turns >= MIN_TURNS && !help.includes('autoplay')
}

export function listFinishedGames(games: readonly Summary[]): FinishedGame[] {
  const playedOn = new Set(games.filter(({ ending, over }) => ending === 'won' && over).map(({ variant }) => variant))
  return games.filter(isWorthStudying).map((game) => {
    const { id, mode, variant, rankedBy, turns, result, race, playedAt } = game
    // The day's plan stops at a win, which would look like a poor game for someone who plays on.
    const isCutShort = game.origin === 'daily' && !game.over && playedOn.has(variant)
    const isComparable = game.help.length === 0 && isFromSeed(game) && !isCutShort
    return {
      id,
      mode,
      variant,
      rankedBy,
      turns,
      playedAt,
      figure: isComparable ? scoreOrTime(result, rankedBy) : null,
      peak: result.peak,
      runFigure: runFigure(game),
      attackPerMinute: isComparable ? game.attackPerMinute : null,
      faultRate: race && race.faults / turns,
    }
  })
}

function squaredError(values: readonly number[]): number {
  const average = mean(values)
  return sum(values.map((value) => (value - average) ** 2)) / (values.length - 1) / values.length
}

/** `values` are newest first. */
export function findTrend(values: readonly number[]): Trend {
  if (values.length < GAMES_FOR_A_TREND) return 'unknown'
  const half = Math.min(RECENT_GAMES, values.length >> 1)
  const [recent, earlier] = [values.slice(0, half), values.slice(half, 2 * half)]
  const change = mean(recent) - mean(earlier)
  if (Math.abs(change) <= SIGNIFICANT_ERRORS * Math.sqrt(squaredError(recent) + squaredError(earlier))) return 'level'
  return change > 0 ? 'rising' : 'falling'
}

function findFinesseHabit(games: readonly FinishedGame[]): Habit[] {
  const rates = games.flatMap(({ faultRate: rate, playedAt }) => (rate === null ? [] : { day: toDay(playedAt), rate }))
  if (rates.length < GAMES_FOR_KINDS) return []
  return [{ theme: 'finesse', share: mean(rates.slice(0, RECENT_GAMES).map(({ rate }) => rate)), rates }]
}

function findStudiedHabits(studies: readonly Study[]): Habit[] {
  if (studies.length < GAMES_FOR_KINDS) return []
  const recent = studies.slice(0, RECENT_GAMES)
  const themes = new Set(
    recent.flatMap(({ mode, mistakes }) => Object.keys(mistakes).map((kind) => findTheme(mode, kind))),
  )
  const totalIn = ({ mode, mistakes }: Study, of: 'count' | 'cost', theme?: Theme): number =>
    sum(Object.entries(mistakes).map(([kind, sums]) => (!theme || findTheme(mode, kind) === theme ? sums[of] : 0)))
  const allCost = sum(recent.map((study) => totalIn(study, 'cost')))
  return Array.from(themes, (theme) => ({
    theme,
    share: sum(recent.map((study) => totalIn(study, 'cost', theme))) / (allCost || 1),
    rates: studies.map((study) => ({
      day: toDay(study.playedAt),
      rate: totalIn(study, 'count', theme) / Math.max(1, study.moves),
    })),
  }))
    .filter(({ theme }) => theme !== 'other')
    .sort((a, b) => b.share - a.share)
}

/** Finesse in the races among `games` comes first, and then the costliest. Both lists are newest first. */
export function findHabits(studies: readonly Study[], games: readonly FinishedGame[]): Habit[] {
  return [...findFinesseHabit(games), ...findStudiedHabits(studies)]
}
