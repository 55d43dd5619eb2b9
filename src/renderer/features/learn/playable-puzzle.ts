import type { ModeId } from '../../../shared/engine'
import type { Exercise, Miss, PosedPuzzle } from '../../../shared/learn/exercise'
import type { PlayablePuzzle } from '../../contract/learning'

export function toPlayablePuzzle<M extends ModeId, Fault, Merit>(
  posed: PosedPuzzle<M, Fault, Merit>,
  sayFault: (fault: Fault) => string,
  sayMerit: (merit: Merit) => string,
): PlayablePuzzle<M> {
  const sayAny = (fault: Fault | null): string | null => (fault === null ? null : sayFault(fault))
  const rule: Exercise<M, Miss<string>>['rule'] = (turn) => {
    const ruling = posed.rule(turn)
    return ruling.kind === 'wrong' ? { ...ruling, why: { ...ruling.why, fault: sayAny(ruling.why.fault) } } : ruling
  }
  return {
    exercise: { ...posed, rule },
    isTurned: posed.isTurned,
    played: sayAny(posed.played),
    sayMerit: (move) => sayMerit(posed.merit(move)),
  }
}
