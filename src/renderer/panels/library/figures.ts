// The figures that mean something for a variant, and no others.

import type { ModeId } from '../../../shared/engine'
import { GAMES, isSolo, variantKey } from '../../../shared/games/games'
import { scoreOrTime } from '../../../shared/records/bests'
import { dailyStreak, type Pace, racePace, type RankedResult, type Records } from '../../../shared/records/records'
import type { RecordEntry } from '../../../shared/records/summary'
import { formatCount, formatPercent, formatRate, formatTime } from '../../../shared/i18n/format'
import { say } from '../../../shared/i18n/say'
import { dayAt } from '../../play/new-games'
import type { Figure } from '../../shell/parts'

const NONE = '–'

export function formatPlacing({ game, result }: RankedResult): string {
  const figure = scoreOrTime(result, game.rankedBy) ?? 0
  return game.rankedBy === 'time' ? formatTime(figure, 2) : formatCount(figure)
}

function paceFigures(pace: Pace | null): Figure[] {
  return [
    [say('figure.piecesPerSecond'), pace ? formatRate(pace.piecesASecond) : NONE],
    [say('figure.keysPerPiece'), pace ? formatRate(pace.keysAPiece) : NONE],
    [say('records.finesse'), pace ? formatPercent(pace.finesse) : NONE],
  ]
}

function dailyVariantOf<M extends ModeId>(mode: M): string {
  return variantKey(mode, GAMES[mode].defaultRules)
}

/** `example` is any game of the variant, and `games` are those of every variant. */
export function figuresOf(records: Records, example: RecordEntry, games: readonly RecordEntry[]): Figure[] {
  const { started, finished, won, peak, fastestWinMs, topTen } = records
  const { mode, variant, race, rankedBy, hasGoal } = example
  if (!isSolo(mode)) {
    return [
      [say('records.matchesWon'), formatCount(won)],
      [say('records.matchesLost'), formatCount(finished - won)],
      [say('records.winRate'), finished > 0 ? formatPercent(won / finished) : NONE],
    ]
  }
  const [best] = topTen
  const figures: Figure[] = [[say(`best.unaided.${rankedBy}`), best ? formatPlacing(best) : NONE]]
  const peakFigure: Figure = [say(`records.peak.${mode}`), peak > 0 ? String(peak) : NONE]
  if (race) {
    figures.push(...paceFigures(best ? racePace(best) : null))
    if (rankedBy === 'score') figures.push(peakFigure)
    return [...figures, [say('records.finished'), say('records.outOf', { won, started })]]
  }
  figures.push([say('records.finished'), formatCount(finished)])
  if (hasGoal) figures.push([say('records.winRate'), finished > 0 ? formatPercent(won / finished) : NONE])
  figures.push(peakFigure)
  if (hasGoal) figures.push([say('records.fastestWin'), fastestWinMs === null ? NONE : formatTime(fastestWinMs, 2)])
  if (variant === dailyVariantOf(mode)) {
    const ofMode = games.filter((game) => game.mode === mode)
    figures.push([say('records.streak'), say('records.days', { count: dailyStreak(ofMode, dayAt) })])
  }
  return figures
}

/** Of the best race: the clock at each ten lines. */
export function splitsOf(best: RankedResult | undefined): Figure[] {
  const splits = best?.game.race ? best.result.splits : []
  return splits.map((ms, index) => [say('records.split', { lines: (index + 1) * 10 }), formatTime(ms, 2)])
}
