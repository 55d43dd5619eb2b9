// The live figures beside the bucket.

import {
  type BucketState,
  goalRemaining,
  isTimed,
  levelAt,
  survivalRateAt,
  TICKS_PER_SECOND,
  ticksToMs,
} from '../../../../shared/engine'
import { formatCount, formatRate, formatTime } from '../../../../shared/i18n/format'
import { say } from '../../../../shared/i18n/say'
import type { Stat } from '../../../contract/play-view'
import { el } from '../../../platform/dom'
import { updateStatList } from '../../../ui/stat-list'

/** The latest, as many as there is room for. */
const SPLITS_SHOWN = 4
const UNKNOWN = '–'

/** A game imported from a fumen has no times. */
const isUntimed = ({ pieces, ticks }: BucketState): boolean => pieces > 0 && ticks === 0

export function getEfficiencyStats(state: BucketState): Stat[] {
  const { rules, pieces, importedPieces = 0, ticks, keys, faults, survival } = state
  const perSecond = (count: number): number => ticks && (count * TICKS_PER_SECOND) / ticks
  const stats: Stat[] = [
    [
      say('figure.piecesPerSecond'),
      isUntimed(state) ? UNKNOWN : formatRate(perSecond(Math.max(0, pieces - importedPieces))),
    ],
  ]
  if (survival) stats.push([say('versus.attackPerMinute'), formatCount(60 * perSecond(survival.attack))])
  if (isTimed(rules))
    stats.push(
      [say('figure.keysPerPiece'), formatRate(pieces && keys / pieces)],
      [say('figure.faults'), formatCount(faults)],
    )
  return stats
}

export function getProgressStats(state: BucketState): Stat[] {
  const { rules, lines, ticks } = state
  const time: Stat = [say('figure.time'), isUntimed(state) ? UNKNOWN : formatTime(ticksToMs(ticks))]
  const cleared: Stat = [say('figure.lines'), formatCount(lines)]
  if (rules.survival)
    return [[say('figure.garbagePerMinute'), formatCount(survivalRateAt(rules.survival, ticks))], cleared]
  if (!isTimed(rules))
    return [
      rules.levelsUp
        ? [say('figure.level'), String(levelAt(rules, lines))]
        : [say('figure.pieces'), formatCount(state.pieces)],
      cleared,
      time,
    ]
  if (rules.goal?.of === 'ticks')
    return [[say('figure.timeLeft'), formatTime(ticksToMs(goalRemaining(state)), 1)], cleared]
  return [
    [rules.goal?.of === 'lines' ? say('figure.linesLeft') : say('figure.rowsLeft'), String(goalRemaining(state))],
    [say('figure.time'), formatTime(ticksToMs(ticks), state.piece ? 1 : 2)],
  ]
}

/** A split, or by how much it is ahead of or behind the best game's. */
function splitText(ms: number, best: number | undefined): string {
  return best === undefined ? formatTime(ms, 2) : `${ms <= best ? '−' : '+'}${formatRate(Math.abs(ms - best) / 1000)}`
}

export class StatsView {
  readonly progress = el('dl', { class: 'figures major' })
  readonly efficiency = el('dl', { class: 'figures' })
  readonly splits = el('dl', { class: 'splits' })
  readonly #bestSplits: readonly number[]
  #shown: BucketState | undefined

  constructor(bestSplits: readonly number[]) {
    this.#bestSplits = bestSplits
  }

  show(state: BucketState, always: boolean): void {
    const shown = this.#shown
    this.#shown = state
    updateStatList(this.progress, getProgressStats(state))
    // These would flicker if they followed the clock, so they move only as a piece locks.
    if (!always && shown?.pieces === state.pieces) return
    updateStatList(this.efficiency, getEfficiencyStats(state))
    updateStatList(
      this.splits,
      state.splits
        .map((ticks, index) => [`${(index + 1) * 10}`, splitText(ticksToMs(ticks), this.#bestSplits[index])] as const)
        .slice(-SPLITS_SHOWN),
    )
    for (const split of this.splits.querySelectorAll('dd'))
      split.classList.toggle('ahead', split.textContent.startsWith('−'))
  }
}
