// Sprint: the habit that would save the most time. Every tick beyond the par of a piece is put down to exactly one cause.

import { median, sumBy } from '../../../base/sums'
import { TICKS_PER_SECOND, WIDTH } from '../../../engine'
import { findHoles } from '../health'
import { NEWCOMER } from '../person'
import type { JudgedTurn } from '../review/judge'
import { bestHabit, countMistakes, type Habit } from './habit'

/** Two and a half pieces a second, which clears forty lines in forty seconds. */
const PAR_TICKS = 24
const PIECES_A_LINE = WIDTH / 4

/** It has no score, because the time is the score. */
export interface SpeedReport {
  readonly aim: 'speed'
  readonly habit: Habit | null
}

const needsRepair = ({ view }: JudgedTurn): boolean => findHoles(view.field).length > 0

/** One slip in a Sprint is no habit. Finesse faults count as mistakes, except that they top nobody out. */
export function habitAgainstSprintMistakes(turns: readonly JudgedTurn[], isLost: boolean): Habit | null {
  const finesse = isLost ? 0 : turns.filter(({ extraKeys }) => extraKeys > 0).length
  const habit = bestHabit({ ...countMistakes(turns), finesse }, 'mistakes')
  return habit && habit.gain > 1 ? habit : null
}

export function speedReport(turns: readonly JudgedTurn[]): SpeedReport {
  const plain = turns.filter((turn) => !needsRepair(turn) && turn.extraKeys === 0)
  const usual = Math.max(PAR_TICKS, median(plain.map(({ timing }) => timing.whole)) ?? Infinity)
  const fewestPieces = (turns[0]?.view.toDo ?? 0) * PIECES_A_LINE
  const losses = turns.map((turn, placed) => {
    const { whole, deciding, dropping } = turn.timing
    // With holes left in the stack, a piece past the fewest that could finish is played only because of them.
    if (placed >= fewestPieces && needsRepair(turn))
      return { keys: 0, repairs: whole, slow: 0, deciding: 0, dropping: 0 }
    const over = Math.max(0, whole - PAR_TICKS)
    const keys = Math.min(over, turn.extraKeys * (turn.view.person ?? NEWCOMER).pace.press)
    const repairs = needsRepair(turn) ? Math.max(0, whole - keys - usual) : 0
    const slow = over - keys - repairs
    const share = slow / Math.max(1, whole - keys, deciding + dropping)
    return { keys, repairs, slow, deciding: share * deciding, dropping: share * dropping }
  })
  const seconds = (cause: keyof (typeof losses)[number]): number =>
    sumBy(losses, (loss) => loss[cause]) / TICKS_PER_SECOND
  const gains = {
    'look-ahead': seconds('deciding'),
    'hard-drop': seconds('dropping'),
    'quick-keys': seconds('slow') - seconds('deciding') - seconds('dropping'),
    finesse: seconds('keys'),
    'no-holes': seconds('repairs'),
  }
  return { aim: 'speed', habit: bestHabit(gains, 'seconds') }
}
