// Dig: how many pieces each row of garbage took.

import { sum, sumBy } from '../../../base/sums'
import type { JudgedTurn } from '../review/judge'
import { measureOutcome } from '../outcome'
import { bestHabit, type Habit, habitAgainstMistakes } from './habit'

/** About what autoplay needs. */
const PAR_PIECES_A_ROW = 2.5

export interface DiggingReport {
  readonly aim: 'digging'
  readonly score: number
  readonly pieces: number
  readonly rows: number
  readonly habit: Habit | null
}

export function diggingReport(turns: readonly JudgedTurn[]): DiggingReport {
  const pieces = turns.length
  const rows = sumBy(turns, ({ view, move }) => measureOutcome(view, move).dug)
  // The pieces beyond par are shared out by what each placement gave away.
  const surplus = Math.max(0, pieces - rows * PAR_PIECES_A_ROW)
  const blame = { 'no-holes': 0, 'keep-gap': 0, 'flat-stack': 0 }
  for (const { view, move, quality } of turns) {
    const { newHoles, buried } = measureOutcome(view, move)
    blame[newHoles > 0 ? 'no-holes' : buried > 0 ? 'keep-gap' : 'flat-stack'] += 1 - (quality ?? 1)
  }
  const worst = Math.max(...Object.values(blame))
  const total = sum(Object.values(blame))
  const gains = Object.fromEntries(Object.entries(blame).map(([kind, share]) => [kind, (surplus * share) / total]))
  const habit = (worst > 0 ? bestHabit(gains, 'pieces') : null) ?? habitAgainstMistakes(turns)
  return { aim: 'digging', score: Math.min(1, (rows * PAR_PIECES_A_ROW) / pieces), pieces, rows, habit }
}
