import { type BucketRules, type BucketState, isTimed } from '../../../../shared/engine'
import { formatCount, formatTime } from '../../../../shared/i18n/format'
import { say } from '../../../../shared/i18n/say'
import type { Ending, Stat } from '../../../contract/play-view'
import { getEfficiencyStats, getProgressStats } from './stats'

function getWinTitle(rules: BucketRules, playedMs: number): string {
  if (rules.goal?.of === 'ticks') return say('bucket.timeUp')
  if (isTimed(rules)) return say('bucket.finished', { time: formatTime(playedMs, 2) })
  return say('bucket.won', { lines: rules.goal?.count ?? 0 })
}

function nextAfter(rules: BucketRules): Ending['next'] {
  if (isTimed(rules)) return ['newGame', 'replay', 'review']
  return rules.levelsUp ? ['newGame', 'review', 'undo'] : ['undo', 'newGame', 'review']
}

export function getEnding(state: BucketState, playedMs: number): Ending {
  const { rules, wonAt, pieces, score, lines } = state
  if (rules.survival) {
    return {
      title: say('bucket.survived', { time: formatTime(playedMs) }),
      isWin: false,
      stats: [...getProgressStats(state), ...getEfficiencyStats(state)],
      next: ['newGame', 'review', 'undo'],
    }
  }
  const isWin = wonAt === pieces
  const totals: Stat[] = [
    [say('figure.score'), formatCount(score)],
    [say('figure.lines'), formatCount(lines)],
    [say('figure.time'), formatTime(playedMs)],
  ]
  // A race is only about its time, which is in the title or beside the bucket.
  const isRace = isTimed(rules) && rules.goal?.of !== 'ticks'
  return {
    title: isWin ? getWinTitle(rules, playedMs) : say('bucket.lost'),
    isWin,
    stats: [...(isRace ? [] : totals), ...getEfficiencyStats(state)],
    next: nextAfter(rules),
  }
}
