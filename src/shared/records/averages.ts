// The average of the last 5 or 12 runs, as speed players count it: the best and the worst run are left out.

import { mean } from '../base/sums'
import { scoreOrTime } from './bests'
import { isRun, type RecordEntry, setsRecords } from './summary'

export const AVERAGE_LENGTHS = [5, 12] as const

/**
 * What a game adds to an average, if it is an unaided run that was played to an end. A restart is not a run. A race
 * for time that ended by topping out counts as the worst.
 */
export function runFigure(game: RecordEntry): number | null {
  const counts = isRun(game) && setsRecords(game) && game.result.ending !== null
  return counts ? (scoreOrTime(game.result, game.rankedBy) ?? Infinity) : null
}

/** `figures` are oldest first. Null if there are too few, or if two of the runs topped out. */
export function trimmedAverage(count: number, figures: readonly number[]): number | null {
  if (figures.length < count) return null
  const middle = figures
    .slice(-count)
    .sort((a, b) => a - b)
    .slice(1, -1)
  const average = mean(middle)
  return Number.isFinite(average) ? Math.round(average) : null
}

export function averageOfLast(count: number, games: readonly RecordEntry[], variant: string): number | null {
  const runs = games.filter((game) => game.variant === variant).sort((a, b) => (a.startedAt < b.startedAt ? -1 : 1))
  return trimmedAverage(
    count,
    runs.flatMap((game) => runFigure(game) ?? []),
  )
}
