// A game against garbage: how well the pieces were placed, how fast, and how much they attacked.

import { sumBy } from '../../../base/sums'
import { TICKS_PER_SECOND } from '../../../engine'
import { measureAccuracy } from '../../verdict'
import { measureOutcome } from '../outcome'
import type { JudgedTurn } from '../review/judge'
import type { Habit } from './habit'

interface AttackTotals {
  readonly pieces: number
  readonly ticks: number
  readonly attack: number
}

export interface AttackReport {
  readonly aim: 'attack'
  readonly score: number | null
  /** Null for a game without a clock, such as an imported one. */
  readonly rates: { readonly piecesPerSecond: number; readonly attackPerMinute: number } | null
  readonly attackPerPiece: number
  readonly habit: Habit | null
}

function addUp(turns: readonly JudgedTurn[]): AttackTotals {
  return {
    pieces: turns.length,
    ticks: sumBy(turns, ({ timing }) => timing.whole),
    attack: sumBy(turns, ({ view, move }) => measureOutcome(view, move).attack),
  }
}

/** A match gives its own `totals`, which count handicaps and the pieces that could not be judged. */
export function attackReport(turns: readonly JudgedTurn[], totals?: AttackTotals): AttackReport {
  const { pieces, attack } = totals ?? addUp(turns)
  const timed = totals ?? addUp(turns.filter(({ isImported }) => !isImported))
  const seconds = timed.ticks / TICKS_PER_SECOND
  return {
    aim: 'attack',
    score: measureAccuracy(turns),
    rates:
      seconds > 0 ? { piecesPerSecond: timed.pieces / seconds, attackPerMinute: (60 * timed.attack) / seconds } : null,
    attackPerPiece: attack / Math.max(1, pieces),
    habit: null,
  }
}
