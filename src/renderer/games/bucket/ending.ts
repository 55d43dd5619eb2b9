import { type BucketRules, type BucketState, isTimed } from '../../../shared/engine'
import { formatCount, formatTime } from '../../../shared/i18n/format'
import { say } from '../../../shared/i18n/say'
import type { EndingWords } from '../description'
import { efficiencyOf } from './figures'

function winTitleOf(rules: BucketRules, playedMs: number): string {
  if (rules.goal?.of === 'ticks') return say('bucket.timeUp')
  if (isTimed(rules)) return say('bucket.finished', { time: formatTime(playedMs, 2) })
  return say('bucket.won', { lines: rules.goal?.count ?? 0 })
}

function nextAfter(rules: BucketRules): EndingWords['next'] {
  if (isTimed(rules)) return ['newGame', 'replay', 'review']
  return rules.levelsUp ? ['newGame', 'review', 'undo'] : ['undo', 'newGame', 'review']
}

export function endingOf(state: BucketState, playedMs: number): EndingWords {
  const { rules, wonAt, pieces, score, lines } = state
  const isWin = wonAt === pieces
  return {
    title: isWin ? winTitleOf(rules, playedMs) : say('bucket.lost'),
    isWin,
    figures: [
      [say('figure.score'), formatCount(score)],
      [say('figure.lines'), formatCount(lines)],
      [say('figure.time'), formatTime(playedMs)],
      ...efficiencyOf(state),
    ],
    next: nextAfter(rules),
  }
}
