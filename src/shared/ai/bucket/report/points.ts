// Ultra and Marathon: what each line paid, and the big clears that were there for the taking and went by.

import { sumBy } from '../../../base/sums'
import { isSamePlacement, levelAt, scoreClear } from '../../../engine'
import { findHoles } from '../health'
import { type BigClear, findBigClear, measureOutcome } from '../outcome'
import type { JudgedTurn } from '../review/judge'
import { bestHabit, type Gains, type Habit } from './habit'

/** What a line pays at level 1 in Tetrises back to back, and in T-spin doubles back to back. */
const PAR_POINTS_A_LINE = 300
const SPIN_POINTS_A_LINE = 900
/** What a big clear pays at level 1 beyond the same lines as singles. */
const PREMIUMS: Record<BigClear, number> = { tetris: 400, spin: 1000 }
/** Someone who has mastered Tetrises can hope to clear this share of their lines by spins. */
const SPIN_SHARE = 0.25

export interface PointsReport {
  readonly aim: 'points'
  readonly score: number
  /** As at level 1 and without the points for drops, so that games of any length compare. Null with no line. */
  readonly pointsALine: number | null
  readonly made: Record<BigClear, number>
  readonly missed: Record<BigClear, number>
  readonly habit: Habit | null
}

/** The turns after which a big clear was no longer within reach. Putting one off is no miss, nor is a hint. */
function findMisses(turns: readonly JudgedTurn[], clear: BigClear): JudgedTurn[] {
  return turns.filter(({ view, move, within, hint }, at) => {
    const isGone = within.includes(clear) && turns[at + 1]?.within.includes(clear) === false
    return isGone && findBigClear(view, move) !== clear && !(hint && isSamePlacement(hint.placement, move))
  })
}

export function pointsReport(turns: readonly JudgedTurn[]): PointsReport {
  const clears = turns.map(({ view, move }) => {
    const { lines, height } = measureOutcome(view, move)
    const { points } = scoreClear({ lines, spin: move.spin, emptied: height === 0 }, view, 1)
    const level = levelAt(view.rules, view.lines)
    const shortfall = findBigClear(view, move) ? 0 : Math.max(0, lines * PAR_POINTS_A_LINE - points) * level
    return { lines, points, level, shortfall, isRepair: findHoles(view.field).length > 0 }
  })
  const lines = sumBy(clears, (clear) => clear.lines)
  const pointsALine = lines > 0 ? sumBy(clears, ({ points }) => points) / lines : null
  const score = Math.min(1, (pointsALine ?? 0) / PAR_POINTS_A_LINE)
  const countMade = (clear: BigClear): number =>
    turns.filter(({ view, move }) => findBigClear(view, move) === clear).length
  const made = { tetris: countMade('tetris'), spin: countMade('spin') }
  const misses = { tetris: findMisses(turns, 'tetris'), spin: findMisses(turns, 'spin') }
  const countMissedPoints = (clear: BigClear): number =>
    sumBy(misses[clear], ({ view }) => PREMIUMS[clear] * levelAt(view.rules, view.lines))
  const spinLinesToGain = score > 0.75 ? Math.max(0, SPIN_SHARE - (2 * made.spin) / lines) : 0
  const gains: Gains = {
    'build-tetrises': sumBy(clears, ({ shortfall, isRepair }) => (isRepair ? 0 : shortfall)),
    'no-holes': sumBy(clears, ({ shortfall, isRepair }) => (isRepair ? shortfall : 0)),
    'take-tetrises': countMissedPoints('tetris'),
    'take-spins': countMissedPoints('spin'),
    'build-spins':
      spinLinesToGain * (SPIN_POINTS_A_LINE - PAR_POINTS_A_LINE) * sumBy(clears, (clear) => clear.lines * clear.level),
  }
  const missed = { tetris: misses.tetris.length, spin: misses.spin.length }
  return { aim: 'points', score, pointsALine, made, missed, habit: bestHabit(gains, 'points') }
}
