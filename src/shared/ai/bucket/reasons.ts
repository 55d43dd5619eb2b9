// Why a placement is advised, and why one is worse than another. Reasons are facts; the page finds the words.

import { columnHeights, EMPTY, GARBAGE, pieceCells, type Placement } from '../../engine'
import { variantAim } from './aim'
import { findHoles } from './health'
import { measureBumpiness, measureOutcome } from './outcome'
import type { BucketView } from './view'

type Counted<Kind> = { readonly kind: Kind; readonly count: number }

/** Said of the move played. A count is of holes, lines, wells or rows. */
export type BucketFault =
  | { readonly kind: 'tops-out' | 'misses-four' | 'buries-hole' | 'roughens' }
  | Counted<'covers-holes' | 'misses-spin' | 'passes-lines' | 'leaves-holes' | 'leaves-wells' | 'raises-stack'>

/** Said of the move advised. */
export type BucketMerit =
  | { readonly kind: 'finishes' | 'empties' | 'four' | 'sets-slot' | 'keeps-gap' | 'flattens' | 'no-hole' }
  | { readonly kind: 'no-clean-place' | 'least-harm' }
  | Counted<'spins' | 'digs' | 'opens-holes' | 'clears' | 'keeps-well'>

/** The gravest thing that `played` does and `better` does not. Null if the boards show no such thing. */
export function findFault(view: BucketView, played: Placement, better: Placement): BucketFault | null {
  const mine = measureOutcome(view, played)
  const best = measureOutcome(view, better)
  const roof = best.slotLines > mine.slotLines && best.newHoles > 0 ? 1 : 0
  if (mine.topsOut && !best.topsOut) return { kind: 'tops-out' }
  if (mine.newHoles > best.newHoles - roof) return { kind: 'covers-holes', count: mine.newHoles }
  const isForPoints = variantAim(view.rules) === 'points'
  if (isForPoints && best.lines === 4 && mine.lines < 4) return { kind: 'misses-four' }
  if (isForPoints && best.spin === 'full' && best.lines > 0 && mine.spin !== 'full')
    return { kind: 'misses-spin', count: best.lines }
  if (mine.lines === 0 && best.lines > 0) return { kind: 'passes-lines', count: best.lines }
  if (mine.holes > best.holes) return { kind: 'leaves-holes', count: mine.holes - best.holes }
  if (mine.wells > best.wells) return { kind: 'leaves-wells', count: mine.wells }
  if (mine.buried > best.buried) return { kind: 'buries-hole' }
  if (mine.height > Math.max(best.height, view.field.length)) return { kind: 'raises-stack', count: mine.height }
  return mine.bumpiness > best.bumpiness ? { kind: 'roughens' } : null
}

function keepsOffGap({ field }: BucketView, { piece }: Placement): boolean {
  const gap = field.findLast((row) => row.includes(GARBAGE))?.indexOf(EMPTY)
  return gap !== undefined && pieceCells(piece).every(([x]) => x !== gap)
}

/** The best thing that is true of `advised`, which was chosen from `placements`. */
export function findMerit(view: BucketView, advised: Placement, placements: readonly Placement[]): BucketMerit {
  const { lines, dug, spin, newHoles, holes, readyRows, slotLines, height, bumpiness } = measureOutcome(view, advised)
  const aim = variantAim(view.rules)
  const done = aim === 'speed' ? lines : aim === 'digging' ? dug : 0
  const opened = findHoles(view.field).length - holes
  if (done > 0 && done >= (view.toDo ?? Infinity)) return { kind: 'finishes' }
  if (height === 0) return { kind: 'empties' }
  if (spin === 'full' && lines > 0) return { kind: 'spins', count: lines }
  if (lines === 4) return { kind: 'four' }
  if (dug > 0) return { kind: 'digs', count: dug }
  if (opened > 0 && newHoles === 0) return { kind: 'opens-holes', count: opened }
  if (lines > 0) return { kind: 'clears', count: lines }
  if (newHoles > 0) {
    if (aim === 'points' && slotLines > 0 && view.person?.spins) return { kind: 'sets-slot' }
    return {
      kind: placements.some((other) => measureOutcome(view, other).newHoles === 0) ? 'least-harm' : 'no-clean-place',
    }
  }
  if (aim === 'digging' && keepsOffGap(view, advised)) return { kind: 'keeps-gap' }
  if (aim === 'points' && readyRows > 1) return { kind: 'keeps-well', count: readyRows }
  return { kind: bumpiness < measureBumpiness(columnHeights(view.field)) ? 'flattens' : 'no-hole' }
}
