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

const NONE = '–'

export function formatPlacing({ game, result }: RankedResult): string {
  return formatFigure(scoreOrTime(result, game.rankedBy) ?? 0, game.rankedBy)
}

function getPaceStats(pace: Pace | null): Stat[] {
  return [
    [say('figure.piecesPerSecond'), pace ? formatRate(pace.piecesASecond) : NONE],
    [say('figure.keysPerPiece'), pace ? formatRate(pace.keysAPiece) : NONE],
    [say('records.finesse'), pace ? formatPercent(pace.finesse) : NONE],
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
  if (!isSolo(mode)) {
    return [
      [say('records.matchesWon'), formatCount(won)],
      [say('records.matchesLost'), formatCount(finished - won)],
      [say('records.winRate'), finished > 0 ? formatPercent(won / finished) : NONE],
    ]
  }
  const [best] = topTen
  const stats: Stat[] = [
    [say(`best.unaided.${rankedBy === 'time' ? 'time' : 'score'}`), best ? formatPlacing(best) : NONE],
  ]
  for (const count of isRun(example) ? AVERAGE_LENGTHS : []) {
    const average = averageOfLast(count, games, variant)
    stats.push([say('records.average', { count }), average === null ? NONE : formatFigure(average, rankedBy)])
  }
  const peakFigure: Stat = [say(`records.peak.${mode}`), peak > 0 ? String(peak) : NONE]
  if (race) {
    stats.push(...getPaceStats(best ? racePace(best) : null))
    if (rankedBy === 'score') stats.push(peakFigure)
    return [...stats, [say('records.finished'), say('records.outOf', { won, started })]]
  }
  stats.push([say('records.finished'), formatCount(finished)])
  if (hasGoal) stats.push([say('records.winRate'), finished > 0 ? formatPercent(won / finished) : NONE])
  stats.push(peakFigure)
  if (hasGoal) stats.push([say('records.fastestWin'), fastestWinMs === null ? NONE : formatTime(fastestWinMs, 2)])
  return stats
}

/** Of the best race: the clock at each ten lines. */
export function getSplitStats(best: RankedResult | undefined): Stat[] {
  const splits = best?.game.race ? best.result.splits : []
  return splits.map((ms, index) => [say('records.split', { lines: (index + 1) * 10 }), formatTime(ms, 2)])
}
