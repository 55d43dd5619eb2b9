// What a player's games add up to. Nothing is called a trend unless it stands out from the games' own scatter.

import type { ModeId } from '../engine'
import { isFromSeed } from '../save/game'
import { scoreOrTime } from '../records/bests'
import type { RankedBy, Summary } from '../records/summary'
import type { Study } from './study'

/** The little that Learn needs to know of a game that was won or lost. */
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
  /** Of all that the recent games' mistakes cost. */
  readonly share: number
  readonly aGame: number
  readonly trend: Trend
}

/** A shorter game says nothing of its player. */
const FEWEST_TURNS = 10
export const GAMES_FOR_KINDS = 3
export const GAMES_FOR_A_TREND = 10
/** A trend holds up to this many of the latest games against as many before them. */
export const RECENT_GAMES = 10
/** In standard errors. With five games a side, chance alone passes it about one time in twenty. */
const TELLING = 2.3

/** Whether a game was played to its end, and by the player. */
export function isWorthStudying({ ending, turns, help }: Pick<Summary, 'ending' | 'turns' | 'help'>): boolean {
  return ending !== null && turns >= FEWEST_TURNS && !help.includes('autoplay')
}

export function finishedGamesOf(games: readonly Summary[]): FinishedGame[] {
  return games.filter(isWorthStudying).map(({ id, mode, variant, rankedBy, turns, result, help, origin }) => {
    const isComparable = help.length === 0 && isFromSeed({ origin })
    return { id, mode, variant, rankedBy, turns, figure: isComparable ? scoreOrTime(result, rankedBy) : null }
  })
}

export const sumOf = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0)
const meanOf = (values: readonly number[]): number => sumOf(values) / values.length

function squaredErrorOf(values: readonly number[]): number {
  const mean = meanOf(values)
  return sumOf(values.map((value) => (value - mean) ** 2)) / (values.length - 1) / values.length
}

/** `values` are newest first. */
export function trendOf(values: readonly number[]): Trend {
  if (values.length < GAMES_FOR_A_TREND) return 'unknown'
  const half = Math.min(RECENT_GAMES, values.length >> 1)
  const [recent, earlier] = [values.slice(0, half), values.slice(half, 2 * half)]
  const change = meanOf(recent) - meanOf(earlier)
  if (Math.abs(change) <= TELLING * Math.sqrt(squaredErrorOf(recent) + squaredErrorOf(earlier))) return 'level'
  return change > 0 ? 'rising' : 'falling'
}

/** The costliest first, from studies that are newest first. None from too few. */
export function weaknessesOf<Theme>(studies: readonly Study[], themeOf: (kind: string) => Theme): Weakness<Theme>[] {
  if (studies.length < GAMES_FOR_KINDS) return []
  const recent = studies.slice(0, RECENT_GAMES)
  const themes = new Set(recent.flatMap(({ mistakes }) => Object.keys(mistakes).map(themeOf)))
  const totalIn = ({ mistakes }: Study, of: 'count' | 'cost', theme?: Theme): number =>
    sumOf(
      Object.entries(mistakes).map(([kind, sums]) => (theme === undefined || themeOf(kind) === theme ? sums[of] : 0)),
    )
  const allCost = sumOf(recent.map((study) => totalIn(study, 'cost')))
  return Array.from(themes, (theme) => ({
    theme,
    share: sumOf(recent.map((study) => totalIn(study, 'cost', theme))) / (allCost || 1),
    aGame: meanOf(recent.map((study) => totalIn(study, 'count', theme))),
    // By the move, since someone who improves plays longer games.
    trend: trendOf(studies.map((study) => totalIn(study, 'count', theme) / Math.max(1, study.moves))),
  })).sort((a, b) => b.share - a.share)
}
