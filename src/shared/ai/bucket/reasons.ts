// Why a placement is advised, and why one is worse than another. Reasons are facts, and the page finds the words.

import { columnHeights, EMPTY, GARBAGE, type Placement, withPiece } from '../../engine'
import { gameAim, rewardsBigClears } from './aim'
import { findHoles } from './health'
import { countSlotLines, measureBumpiness, measureOutcome } from './outcome'
import type { BucketView } from './view'

type Counted<Kind> = { readonly kind: Kind; readonly count: number }

/** Said of the move played. A count is of holes, lines, wells or rows. Puzzles store the kinds, so they keep their names. */
export type BucketFault =
  | { readonly kind: 'tops-out' | 'misses-four' | 'blocks-slot' | 'breaks-back-to-back' | 'buries-hole' | 'roughens' }
  | Counted<'covers-holes' | 'misses-spin' | 'misses-cancel' | 'passes-lines'>
  | Counted<'leaves-holes' | 'leaves-wells' | 'raises-stack'>

/** Said of the move advised. */
export type BucketMerit =
  | { readonly kind: 'finishes' | 'empties' | 'tetris' | 'sets-slot' | 'keeps-slot' | 'keeps-gap' }
  | { readonly kind: 'flattens' | 'no-hole' | 'no-clean-place' | 'least-harm' }
  | Counted<'spins' | 'cancels' | 'digs' | 'opens-holes' | 'clears' | 'keeps-well'>

/** From this height, counting the garbage that waits, a player should cancel and dig before building. */
const DANGEROUS_HEIGHT = 14

export const isInDanger = ({ field, waiting = 0 }: BucketView): boolean => field.length + waiting >= DANGEROUS_HEIGHT

/** The worst thing that `played` does and `better` does not. Null if the boards show no such thing. */
export function findFault(view: BucketView, played: Placement, better: Placement): BucketFault | null {
  const mine = measureOutcome(view, played)
  const best = measureOutcome(view, better)
  const isBig = rewardsBigClears(view)
  const isMatch = gameAim(view) === 'attack'
  // With room to spare, good players build unevenly and over the garbage, to attack. Only a tower is too much.
  const isFreeToBuild = isMatch && !isInDanger(view)
  const roof = best.slotLines > mine.slotLines && best.newHoles > 0 ? 1 : 0
  const spins = ({ spin, lines }: typeof mine): boolean => spin === 'full' && lines > 0
  if (mine.topsOut && !best.topsOut) return { kind: 'tops-out' }
  if (isInDanger(view) && view.waiting && mine.lines === 0 && best.attack > 0)
    return { kind: 'misses-cancel', count: Math.min(view.waiting, best.attack) }
  const losesSlot = countSlotLines(view.field) > 1 && mine.slotLines === 0 && !spins(mine)
  if (isBig && losesSlot && (best.slotLines > 1 || spins(best))) return { kind: 'blocks-slot' }
  if (mine.newHoles > best.newHoles - roof) return { kind: 'covers-holes', count: mine.newHoles }
  if (isBig && best.lines === 4 && mine.lines < 4) return { kind: 'misses-four' }
  if (isBig && spins(best) && mine.spin !== 'full') return { kind: 'misses-spin', count: best.lines }
  if (!isFreeToBuild && mine.lines === 0 && best.lines > 0) return { kind: 'passes-lines', count: best.lines }

  // Over garbage most moves have some flaw, so a lesser one counts only if the better move gives nothing up for it.
  if (isMatch && best.newHoles > roof) return null
  if (isFreeToBuild && mine.keepsBackToBack && !best.keepsBackToBack) return null
  if (isFreeToBuild && view.difficult && mine.dug === 0 && !mine.keepsBackToBack && best.keepsBackToBack)
    return { kind: 'breaks-back-to-back' }
  if (isMatch && mine.lines > best.lines) return null

  if (mine.holes > best.holes) return { kind: 'leaves-holes', count: mine.holes - best.holes }
  const isHigher = mine.height > Math.max(best.height, view.field.length + (isMatch ? 1 : 0))
  if (isFreeToBuild && !isHigher) return null
  if (mine.wells > best.wells) return { kind: 'leaves-wells', count: mine.wells }
  if (mine.buried > (best.buried > 0 ? best.buried + 1 : 0)) return { kind: 'buries-hole' }
  if (isHigher) return { kind: 'raises-stack', count: mine.height }
  return !isMatch && mine.bumpiness > best.bumpiness ? { kind: 'roughens' } : null
}

/** Whether nothing covers the top garbage row's gap, before the placement or after it. */
function keepsGapOpen({ field }: BucketView, { piece }: Placement): boolean {
  const top = field.findLastIndex((row) => row.includes(GARBAGE))
  const gap = field[top]?.indexOf(EMPTY)
  return gap !== undefined && columnHeights(withPiece(field, piece))[gap]! <= top
}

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
  if (opened > 0 && newHoles === 0) return { kind: 'opens-holes', count: opened }
  if (lines > 0) return { kind: 'clears', count: lines }
  if (rewardsBigClears(view) && slotLines > 0 && view.person?.spins)
    return { kind: countSlotLines(view.field) > 0 ? 'keeps-slot' : 'sets-slot' }
  if (newHoles > 0) {
    return {
      kind: placements.some((other) => measureOutcome(view, other).newHoles === 0) ? 'least-harm' : 'no-clean-place',
    }
  }
  if ((aim === 'digging' || aim === 'attack') && keepsGapOpen(view, advised)) return { kind: 'keeps-gap' }
  if (rewardsBigClears(view) && readyRows > 1) return { kind: 'keeps-well', count: readyRows }
  return { kind: bumpiness < measureBumpiness(columnHeights(view.field)) ? 'flattens' : 'no-hole' }
}
