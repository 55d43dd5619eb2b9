// What a player's games add up to. Nothing is called a trend unless it stands out from the games' own scatter.

import type { ModeId, RankedBy } from '../engine'
import { scoreOrTime } from '../records/bests'
import type { Summary } from '../records/summary'
import { isFromSeed } from '../save/game'
import type { Study } from './study'

/** What Learn needs to know of a game that was won or lost. */
export interface FinishedGame {
  readonly id: string
  readonly mode: ModeId
  readonly variant: string
  readonly rankedBy: RankedBy
  readonly turns: number
  /** The score or the time. Null for a game with help, or a race that was lost. */
  readonly figure: number | null
}

export type Trend = 'rising' | 'falling' | 'level' | 'unknown'

export interface Weakness<Theme> {
  readonly theme: Theme
  /** This theme's share of what all the recent mistakes cost. */
  readonly share: number
  readonly perGame: number
  readonly trend: Trend
}

/** A shorter game says nothing of its player. */
const MIN_TURNS = 10
export const GAMES_FOR_KINDS = 3
export const GAMES_FOR_A_TREND = 10
/** A trend compares up to this many of the latest games with as many before them. */
export const RECENT_GAMES = 10
/** In standard errors. With five games a side, chance alone passes it about one time in twenty. */
const SIGNIFICANT_ERRORS = 2.3

/** Whether a game was played to its end, and by the player. */
export function isWorthStudying(game: Pick<Summary, 'ending' | 'turns' | 'help' | 'origin' | 'isOwn'>): boolean {
  const { ending, turns, help, origin, isOwn = false } = game
  // An imported game may be somebody else's, and often stops before its end.
  return (origin === 'imported' ? isOwn : ending !== null) && turns >= MIN_TURNS && !help.includes('autoplay')
}

export function listFinishedGames(games: readonly Summary[]): FinishedGame[] {
  return games.filter(isWorthStudying).map(({ id, mode, variant, rankedBy, turns, result, help, origin }) => {
    const isComparable = help.length === 0 && isFromSeed({ origin })
    return { id, mode, variant, rankedBy, turns, figure: isComparable ? scoreOrTime(result, rankedBy) : null }
  })
}

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0)
const mean = (values: readonly number[]): number => sum(values) / values.length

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

/** The costliest first, from studies that are newest first. None from too few. */
export function findWeaknesses<Theme>(studies: readonly Study[], toTheme: (kind: string) => Theme): Weakness<Theme>[] {
  if (studies.length < GAMES_FOR_KINDS) return []
  const recent = studies.slice(0, RECENT_GAMES)
  const themes = new Set(recent.flatMap(({ mistakes }) => Object.keys(mistakes).map(toTheme)))
  const totalIn = ({ mistakes }: Study, of: 'count' | 'cost', theme?: Theme): number =>
    sum(Object.entries(mistakes).map(([kind, sums]) => (theme === undefined || toTheme(kind) === theme ? sums[of] : 0)))
  const allCost = sum(recent.map((study) => totalIn(study, 'cost')))
  return Array.from(themes, (theme) => ({
    theme,
    share: sum(recent.map((study) => totalIn(study, 'cost', theme))) / (allCost || 1),
    perGame: mean(recent.map((study) => totalIn(study, 'count', theme))),
    // By the move, since someone who improves plays longer games.
    trend: findTrend(studies.map((study) => totalIn(study, 'count', theme) / Math.max(1, study.moves))),
  })).sort((a, b) => b.share - a.share)
}
