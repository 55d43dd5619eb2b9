// The average of the last 5 or 12 runs, as speed players count it: the best and the worst run are left out.

import { scoreOrTime } from './bests'
import { isRun, type RecordEntry, setsRecords } from './summary'

export const AVERAGE_LENGTHS = [5, 12] as const

/**
 * Counts the unaided runs of a variant that were played to an end. A restart is not a run. A race for time that ended
 * by topping out counts as the worst, so two of them leave no average. Null then, and when there are too few runs.
 */
export function averageOfLast(count: number, games: readonly RecordEntry[], variant: string): number | null {
  const figures = games
    .filter((game) => game.variant === variant && isRun(game) && setsRecords(game) && game.result.ending !== null)
    .toSorted((a, b) => (a.startedAt < b.startedAt ? -1 : 1))
    .slice(-count)
    .map(({ result, rankedBy }) => scoreOrTime(result, rankedBy) ?? Infinity)
  if (figures.length < count) return null
  const middle = figures.toSorted((a, b) => a - b).slice(1, -1)
  const average = middle.reduce((sum, figure) => sum + figure) / middle.length
  return Number.isFinite(average) ? Math.round(average) : null
}
