// The points for a locked piece. Tetrises and T-spins are "difficult" clears, and score more when back-to-back.

import type { Spin } from './rotation'

/** The combo and back-to-back that earlier pieces have built up. */
export interface Streaks {
  /** How many pieces in a row have cleared lines. */
  readonly combo: number
  /** The last clear was a difficult one. */
  readonly difficult: boolean
}

export interface Clear {
  readonly lines: number
  readonly spin: Spin
  /** A perfect clear: no block is left. */
  readonly emptied: boolean
}

export interface Award extends Clear, Streaks {
  readonly points: number
  readonly backToBack: boolean
}

const LINE_POINTS: Record<Spin, readonly number[]> = {
  none: [0, 100, 300, 500, 800],
  mini: [100, 200, 400],
  full: [400, 800, 1200, 1600],
}
const PERFECT_CLEAR_POINTS = [0, 800, 1200, 1800, 2000]
const BACK_TO_BACK_PERFECT_CLEAR_POINTS = 3200
const COMBO_POINTS = 50

export const SOFT_DROP_POINTS = 1
export const HARD_DROP_POINTS = 2

export function scorePlainClear(lines: number, level: number): Award {
  const points = LINE_POINTS.none[lines]! * level
  return { lines, spin: 'none', emptied: false, combo: 0, difficult: false, backToBack: false, points }
}

export function scoreClear(clear: Clear, before: Streaks, level: number): Award {
  const { lines, spin, emptied } = clear
  const isDifficult = lines === 4 || (lines > 0 && spin !== 'none')
  const backToBack = isDifficult && before.difficult
  const combo = lines > 0 ? before.combo + 1 : 0
  let points = LINE_POINTS[spin][lines]! * (backToBack ? 1.5 : 1) + COMBO_POINTS * Math.max(0, combo - 1)
  if (emptied) points += backToBack && lines === 4 ? BACK_TO_BACK_PERFECT_CLEAR_POINTS : PERFECT_CLEAR_POINTS[lines]!
  const difficult = lines > 0 ? isDifficult : before.difficult
  return { lines, spin, emptied, combo, difficult, backToBack, points: points * level }
}
