// Why a placement is advised. A merit is a fact that the boards show, and the page finds the words.

import { clearFullRows, columnHeights, EMPTY, type Field, GARBAGE, type Placement, withPiece } from '../../engine'
import { gameAim, rewardsBigClears } from './aim'
import type { BucketFault, Counted } from './faults'
import { findHoles } from './health'
import { countSlotLines, measureBumpiness, measureOutcome, type Outcome } from './outcome'
import type { BucketView } from './view'

export type BucketMerit =
  | { readonly kind: 'finishes' | 'empties' | 'tetris' | 'sets-slot' | 'keeps-slot' | 'opens-gap' | 'keeps-gap' }
  | { readonly kind: 'flattens' | 'no-hole' | 'no-clean-place' }
  | { readonly kind: 'leaves-room' | 'keeps-back-to-back' | 'spares-hole' | 'avoids-well' | 'stays-flatter' }
  | Counted<'spins' | 'cancels' | 'digs' | 'opens-holes' | 'clears' | 'keeps-well' | 'stays-low' | 'least-harm'>

/** Whether there is garbage, and nothing covers the gap in its top row. */
function isGapOpen(field: Field): boolean {
  const top = field.findLastIndex((row) => row.includes(GARBAGE))
  return top >= 0 && columnHeights(field)[field[top]!.indexOf(EMPTY)]! <= top
}

const isGapOpenAfter = ({ field }: BucketView, { piece }: Placement): boolean =>
  isGapOpen(clearFullRows(withPiece(field, piece)).field)

/** The best thing that is true of `advised`, which was chosen from `placements`. */
export function findMerit(view: BucketView, advised: Placement, placements: readonly Placement[]): BucketMerit {
  const { lines, dug, spin, attack, newHoles, holes, readyRows, slotLines, height, bumpiness } = measureOutcome(
    view,
    advised,
  )
  const aim = gameAim(view)
  const done = aim === 'speed' ? lines : aim === 'digging' ? dug : 0
  const opened = findHoles(view.field).length - holes
  if (done > 0 && done >= (view.toDo ?? Infinity)) return { kind: 'finishes' }
  if (height === 0) return { kind: 'empties' }
  if (spin === 'full' && lines > 0) return { kind: 'spins', count: lines }
  if (lines === 4) return { kind: 'tetris' }
  if (attack > 0 && view.waiting) return { kind: 'cancels', count: Math.min(attack, view.waiting) }
  if (dug > 0) return { kind: 'digs', count: dug }
  if (!isGapOpen(view.field) && isGapOpenAfter(view, advised)) return { kind: 'opens-gap' }
  if (opened > 0 && newHoles === 0) return { kind: 'opens-holes', count: opened }
  if (lines > 0) return { kind: 'clears', count: lines }
  if (rewardsBigClears(view) && slotLines > 0 && view.person?.spins)
    return { kind: countSlotLines(view.field) > 0 ? 'keeps-slot' : 'sets-slot' }
  if (newHoles > 0) {
    const hasCleanPlace = placements.some((other) => measureOutcome(view, other).newHoles === 0)
    return hasCleanPlace ? { kind: 'least-harm', count: newHoles } : { kind: 'no-clean-place' }
  }
  if ((aim === 'digging' || aim === 'attack') && isGapOpenAfter(view, advised)) return { kind: 'keeps-gap' }
  if (rewardsBigClears(view) && readyRows > 1) return { kind: 'keeps-well', count: readyRows }
  return { kind: bumpiness < measureBumpiness(columnHeights(view.field)) ? 'flattens' : 'no-hole' }
}

/** What `better` does about the fault of `played`. Null where the hint's own reason already says it. */
export function findRemedy(
  view: BucketView,
  played: Placement,
  better: Placement,
  fault: BucketFault,
): BucketMerit | null {
  const [mine, best] = [measureOutcome(view, played), measureOutcome(view, better)]
  if (fault.kind === 'raises-stack' || fault.kind === 'builds-tower') return { kind: 'stays-low', count: best.height }
  if (fault.kind === 'leaves-wells') return { kind: 'avoids-well' }
  if (fault.kind === 'roughens') return { kind: 'stays-flatter' }
  if (best.lines > mine.lines || best.attack > mine.attack) return null
  if (best.lines > 0 && isGapOpenAfter(view, better) && !isGapOpenAfter(view, played)) return { kind: 'opens-gap' }
  const countOpened = ({ holes, newHoles }: Outcome): number => findHoles(view.field).length - (holes - newHoles)
  if (countOpened(best) > countOpened(mine)) return { kind: 'opens-holes', count: countOpened(best) }
  switch (fault.kind) {
    case 'tops-out':
      return { kind: 'leaves-room' }
    case 'covers-holes':
      return best.newHoles === 0 ? { kind: 'no-hole' } : null
    case 'blocks-slot':
      return { kind: 'keeps-slot' }
    case 'breaks-back-to-back':
      return { kind: 'keeps-back-to-back' }
    case 'buries-hole':
      return { kind: 'spares-hole' }
    default:
      return null
  }
}
