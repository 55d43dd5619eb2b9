// The stats that mean something for a variant, and no others.

import { SIDES } from '../../../shared/engine'
import { isSolo } from '../../../shared/games/games'
import { formatCount, formatPercent, formatRate, formatTime } from '../../../shared/i18n/format'
import { say } from '../../../shared/i18n/say'
import { AVERAGE_LENGTHS, averageOfLast } from '../../../shared/records/averages'
import { formatFigure, scoreOrTime } from '../../../shared/records/bests'
import { type Pace, racePace, type RankedResult, type Records } from '../../../shared/records/records'
import { isRun, type RecordEntry } from '../../../shared/records/summary'
import { countVariantWins, findFriendNames } from '../../../shared/records/tally'
import type { Stat } from '../../contract/play-view'

export function formatPlacing({ game, result }: RankedResult): string {
  return formatFigure(scoreOrTime(result, game.rankedBy) ?? 0, game.rankedBy)
}

function getPaceStats(pace: Pace | null): Stat[] {
  if (!pace) return []
  return [
    [say('figure.piecesPerSecond'), formatRate(pace.piecesASecond)],
    [say('figure.keysPerPiece'), formatRate(pace.keysAPiece)],
    [say('records.finesse'), formatPercent(pace.finesse)],
  ]
}

/** `example` is any game of the variant, and `games` are those of every variant. */
export function getRecordStats(records: Records, example: RecordEntry, games: readonly RecordEntry[]): Stat[] {
  const { started, finished, won, peak, fastestWinMs, topTen } = records
  const { mode, variant, race, rankedBy, hasGoal } = example
  const friends = findFriendNames(variant)
  if (friends) {
    const wins = countVariantWins(games, variant)
    return SIDES.map((side) => [say('records.winsBy', { name: friends[side] }), formatCount(wins[side])])
  }
  const winRate: Stat[] = hasGoal && finished > 0 ? [[say('records.winRate'), formatPercent(won / finished)]] : []
  if (!isSolo(mode)) {
    return [
      [say('records.matchesWon'), formatCount(won)],
      [say('records.matchesLost'), formatCount(finished - won)],
      ...winRate,
    ]
  }
  const [best] = topTen
  const stats: Stat[] = best
    ? [[say(`best.unaided.${rankedBy === 'time' ? 'time' : 'score'}`), formatPlacing(best)]]
    : []
  for (const count of isRun(example) ? AVERAGE_LENGTHS : []) {
    const average = averageOfLast(count, games, variant)
    if (average !== null) stats.push([say('records.average', { count }), formatFigure(average, rankedBy)])
  }
  const peakFigure: Stat[] = peak > 0 ? [[say(`records.peak.${mode}`), String(peak)]] : []
  if (race) {
    stats.push(...getPaceStats(best ? racePace(best) : null))
    if (rankedBy === 'score') stats.push(...peakFigure)
    return [...stats, [say('records.finished'), say('records.outOf', { won, started })]]
  }
  stats.push([say('records.finished'), formatCount(finished)], ...winRate, ...peakFigure)
  if (hasGoal && fastestWinMs !== null) stats.push([say('records.fastestWin'), formatTime(fastestWinMs, 2)])
  return stats
}

/** Of the best race: the clock at each ten lines. */
export function getSplitStats(best: RankedResult | undefined): Stat[] {
  const splits = best?.game.race ? best.result.splits : []
  return splits.map((ms, index) => [say('records.split', { lines: (index + 1) * 10 }), formatTime(ms, 2)])
}
