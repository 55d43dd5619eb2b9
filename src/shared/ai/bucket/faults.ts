// Why one placement is worse than another. A fault is a fact that the boards show, and the page finds the words.

import { type Placement, VISIBLE_HEIGHT } from '../../engine'
import { gameAim, rewardsBigClears } from './aim'
import { isInDanger } from './health'
import { countSlotLines, measureOutcome, type Outcome } from './outcome'
import type { BucketView } from './view'

export type Counted<Kind> = { readonly kind: Kind; readonly count: number }

/** A count is of holes, lines, wells or rows. Puzzles store the kinds, so they keep their names. */
export type BucketFault =
  | { readonly kind: 'tops-out' | 'misses-four' | 'blocks-slot' | 'breaks-back-to-back' }
  | { readonly kind: 'buries-hole' | 'builds-tower' | 'roughens' }
  | Counted<'covers-holes' | 'misses-spin' | 'misses-cancel' | 'passes-lines'>
  | Counted<'leaves-holes' | 'leaves-wells' | 'raises-stack'>

/** With the middle of the stack this high, the next attack may end the round. */
const CRITICAL_HEIGHT = 18

const spins = ({ spin, lines }: Outcome): boolean => spin === 'full' && lines > 0
const clearsBig = (outcome: Outcome): boolean => outcome.lines === 4 || spins(outcome)

/** A move's new holes. The one under a T-spin slot's roof is left out, if the other move has no slot as good. */
const countHolesMade = (move: Outcome, other: Outcome): number =>
  Math.max(0, move.newHoles - (move.slotLines > other.slotLines ? 1 : 0))

function blocksSlot({ field }: BucketView, mine: Outcome, best: Outcome): boolean {
  return countSlotLines(field) > 1 && mine.slotLines === 0 && !spins(mine) && (best.slotLines > 1 || spins(best))
}

function findSoloFault(view: BucketView, mine: Outcome, best: Outcome): BucketFault | null {
  const isBig = rewardsBigClears(view)
  if (isBig && blocksSlot(view, mine, best)) return { kind: 'blocks-slot' }
  if (mine.newHoles > countHolesMade(best, mine)) return { kind: 'covers-holes', count: mine.newHoles }
  if (isBig && best.lines === 4 && mine.lines < 4) return { kind: 'misses-four' }
  if (isBig && spins(best) && mine.spin !== 'full') return { kind: 'misses-spin', count: best.lines }
  if (mine.lines === 0 && best.lines > 0) return { kind: 'passes-lines', count: best.lines }
  if (mine.holes > best.holes) return { kind: 'leaves-holes', count: mine.holes - best.holes }
  if (mine.wells > best.wells) return { kind: 'leaves-wells', count: mine.wells }
  if (mine.buried > (best.buried > 0 ? best.buried + 1 : 0)) return { kind: 'buries-hole' }
  if (mine.height > Math.max(best.height, view.field.length)) return { kind: 'raises-stack', count: mine.height }
  return mine.bumpiness > best.bumpiness ? { kind: 'roughens' } : null
}

/** In a match, a clear that only the better move makes or sets up. A Tetris or a T-spin can wait while its piece is kept. */
function findMissedClear(view: BucketView, played: Placement, mine: Outcome, best: Outcome): BucketFault | null {
  const { shape } = played.piece
  if (best.lines === 4 && shape === 'I') return { kind: 'misses-four' }
  if (spins(best) && shape === 'T') return { kind: 'misses-spin', count: best.lines }
  if (isInDanger(view) && mine.lines === 0 && best.lines > 0) return { kind: 'passes-lines', count: best.lines }
  const missesSlot = view.queue[0] === 'T' && best.slotLines > 1 && mine.slotLines === 0 && mine.lines <= best.lines
  return missesSlot ? { kind: 'misses-spin', count: best.slotLines } : null
}

/** Good players build high at a wall on purpose, so in a match height is a fault only in the middle. */
function findHeightFault({ field }: BucketView, mine: Outcome, best: Outcome): BucketFault | null {
  if (mine.height <= Math.max(best.height, field.length)) return null
  if (mine.middleHeight >= CRITICAL_HEIGHT && mine.middleHeight > best.middleHeight)
    return { kind: 'raises-stack', count: mine.height }
  return mine.hasTower ? { kind: 'builds-tower' } : null
}

/** In a match, a plain flaw in the stack that is left. */
function findShapeFault(view: BucketView, played: Placement, mine: Outcome, best: Outcome): BucketFault | null {
  const isIComing = view.queue.includes('I') || (played.hold ? view.piece?.shape : view.held) === 'I'
  const isNeedlessWell = mine.wells > best.wells && (isInDanger(view) || mine.sideWells > best.sideWells)
  if (isNeedlessWell && !isIComing) return { kind: 'leaves-wells', count: mine.wells - best.wells }
  const tooHigh = findHeightFault(view, mine, best)
  if (tooHigh || mine.lines < best.lines) return tooHigh
  const count = mine.holes - best.holes
  if (count > 0) return mine.overNextHole > 0 ? { kind: 'buries-hole' } : { kind: 'leaves-holes', count }
  const buries = mine.overNextHole > 1 && best.overNextHole === 0
  return buries && best.bumpiness <= mine.bumpiness ? { kind: 'buries-hole' } : null
}

/** Over garbage most moves have some flaw, so one counts only if the better move gives up little to avoid it. */
function findMatchFault(view: BucketView, played: Placement, mine: Outcome, best: Outcome): BucketFault | null {
  const { waiting = 0, combo, difficult } = view
  const isBetterAboveRim = best.height > Math.max(VISIBLE_HEIGHT, mine.height)
  if (clearsBig(mine) || isBetterAboveRim) return null
  if (isInDanger(view) && waiting > 0 && mine.lines === 0 && best.attack > 0)
    return { kind: 'misses-cancel', count: Math.min(waiting, best.attack) }

  const clearsMore = mine.lines > best.lines
  // A hole may be a fair price for a line that digs, goes on with a combo or wins room.
  const isFairPrice = clearsMore && (mine.dug > 0 || combo > 0 || isInDanger(view))
  const coversHoles = isFairPrice ? null : ({ kind: 'covers-holes', count: mine.newHoles } as const)
  if (countHolesMade(best, mine) > 0) {
    if (mine.newHoles >= 2 * best.newHoles) return coversHoles
    return mine.newHoles >= best.newHoles ? findHeightFault(view, mine, best) : null
  }
  if (blocksSlot(view, mine, best)) return { kind: 'blocks-slot' }
  if (mine.newHoles > 0) return countHolesMade(mine, best) > 0 ? coversHoles : null

  const missed = findMissedClear(view, played, mine, best)
  if (missed || clearsBig(best)) return missed
  if (!clearsMore) return findShapeFault(view, played, mine, best)
  const breaksStreak = difficult && !mine.keepsBackToBack && best.keepsBackToBack
  return breaksStreak && !isInDanger(view) && mine.dug === 0 ? { kind: 'breaks-back-to-back' } : null
}

/** The worst thing that `played` does and `better` does not. Null if the boards show no such thing. */
export function findFault(view: BucketView, played: Placement, better: Placement): BucketFault | null {
  const [mine, best] = [measureOutcome(view, played), measureOutcome(view, better)]
  if (mine.topsOut && !best.topsOut) return { kind: 'tops-out' }
  return gameAim(view) === 'attack' ? findMatchFault(view, played, mine, best) : findSoloFault(view, mine, best)
}
