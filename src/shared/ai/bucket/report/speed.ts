// Sprint: where the time went. Every tick beyond the par of a shape is put down to exactly one cause.

import { TICKS_PER_SECOND, WIDTH } from '../../../engine'
import { findHoles } from '../health'
import type { JudgedTurn } from '../review/judge'
import { measureOutcome } from '../outcome'
import { median, NEWCOMER } from '../person'
import { bestHabit, type Habit, sumBy } from './habit'

/** Two and a half shapes a second, which clears forty lines in forty seconds. */
const PAR_TICKS = 24
const SHAPES_A_LINE = WIDTH / 4

export interface SpeedReport {
  readonly aim: 'speed'
  readonly score: number
  /** In seconds. */
  readonly lost: { readonly slowShapes: number; readonly extraKeys: number; readonly repairs: number }
  readonly habit: Habit | null
}

const needsRepair = ({ view }: JudgedTurn): boolean => findHoles(view.field).length > 0

export function speedReport(turns: readonly JudgedTurn[], isOver: boolean): SpeedReport {
  const plain = turns.filter((turn) => !needsRepair(turn) && turn.extraKeys === 0)
  const usual = Math.max(PAR_TICKS, median(plain.map(({ timing }) => timing.whole)) ?? Infinity)
  const fewestShapes = (turns[0]?.view.toDo ?? 0) * SHAPES_A_LINE
  const losses = turns.map((turn, placed) => {
    const { whole, deciding, dropping } = turn.timing
    // With holes left in the stack, a shape past the fewest that could finish is played only because of them.
    if (placed >= fewestShapes && needsRepair(turn))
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
  const lost = { slowShapes: seconds('slow'), extraKeys: seconds('keys'), repairs: seconds('repairs') }
  const useful = isOver
    ? sumBy(turns, ({ view, move }) => measureOutcome(view, move).lines) * SHAPES_A_LINE
    : turns.length
  const gains = {
    'look-ahead': seconds('deciding'),
    'hard-drop': seconds('dropping'),
    'quick-keys': lost.slowShapes - seconds('deciding') - seconds('dropping'),
    finesse: lost.extraKeys,
    'no-holes': lost.repairs,
  }
  const score = Math.min(
    1,
    (useful * PAR_TICKS) /
      Math.max(
        1,
        sumBy(turns, ({ timing }) => timing.whole),
      ),
  )
  return { aim: 'speed', score, lost, habit: bestHabit(gains, 'seconds') }
}
