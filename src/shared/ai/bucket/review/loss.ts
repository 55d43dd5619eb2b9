// How much a placement loses against a better one, in the search's units. A needless hole loses about 100.
// Several searches are asked, and a move is charged only the least that any of them finds.

import { mean } from '../../../base/sums'
import { isSamePlacement, type Placement } from '../../../engine'
import { gameAim } from '../aim'
import { isInDanger } from '../health'
import { chooseAttack, humanView } from '../hint'
import { measureOutcome } from '../outcome'
import { searchBest, steadyValue } from '../search/search'
import { bestWeights, hintWeights, safeWeights, STACKING, type Weights } from '../search/weights'
import type { BucketView } from '../view'
import { type Hindsight, HINDSIGHT_PIECES } from './hindsight'

const NARROW_WIDTH = 4
const WIDE_WIDTH = 20
/** The weight of the board right after a move, against the look-ahead. It is large because the review shows that board. */
const IMMEDIATE_SHARE = 0.5
/** A move that is ahead only before this depth may merely have cashed in early. */
const LATE_DEPTH = 5
/** A stack in danger leaves no time for a plan of more pieces than this. */
const URGENT_PIECES = 2

/** What is judged: the move played, the hint, and everything that the player could have reached. */
export interface Comparison {
  readonly view: BucketView
  readonly played: Placement
  readonly hint: Placement
  readonly placements: readonly Placement[]
  readonly hindsight: Hindsight | undefined
}

/** By how much a move trails after each piece of a longer search, which knows the pieces that really came. */
interface Trailing {
  /** With what the player really did next. */
  readonly asPlayed: readonly number[]
  /** With the best that could have been done next. */
  readonly atBest: readonly number[]
}

/** Without hindsight nothing is known, and so nothing counts in the player's favour. */
function measureTrailing(
  { view, played, hindsight }: Comparison,
  better: Placement,
  most = HINDSIGHT_PIECES,
): Trailing {
  if (!hindsight || hindsight.placements.length === 0) return { asPlayed: [], atBest: [Infinity] }
  const waiting = Math.max(view.waiting ?? 0, hindsight.waiting)
  const later = { ...view, queue: hindsight.queue, toDo: null, ...(view.waiting !== undefined && { waiting }) }
  const options = { depth: Math.min(most, later.queue.length), width: NARROW_WIDTH, tucks: true }
  const best = searchBest(later, [better], bestWeights(view), options).values
  const own = searchBest(later, [played], bestWeights(view), { ...options, plan: hindsight.placements })
  const behind = (values: readonly number[]): number[] => values.map((value, depth) => best[depth]! - value)
  return { asPlayed: behind(own.planValues), atBest: behind(own.values) }
}

const lossAtBest = ({ atBest }: Trailing): number => mean(atBest.slice(Math.min(LATE_DEPTH, atBest.length - 1)))

/** The least of some losses. Later ones are not worked out once it is nothing. */
function least(...losses: (() => number)[]): number {
  return Math.max(
    0,
    losses.reduce((loss, next) => (loss > 0 ? Math.min(loss, next()) : loss), Infinity),
  )
}

function measureGap({ view, played }: Comparison, better: Placement, width?: number): number {
  const value = (placement: Placement): number =>
    steadyValue(view, placement, bestWeights(view), { immediateShare: IMMEDIATE_SHARE, width })
  return value(better) - value(played)
}

/** How close the player's real line came to the better move's, from the next piece on. */
function measureGapInHindsight(comparison: Comparison, better: Placement): number {
  const { view, played } = comparison
  const trailing = measureTrailing(comparison, better, isInDanger(view) ? URGENT_PIECES : HINDSIGHT_PIECES)
  // An overhang may have begun a sound plan that was not finished, if it roofs a slot or the player makes T-spins.
  const { newHoles, slotLines } = measureOutcome(view, played)
  const mayBePlan = !isInDanger(view) && newHoles > 0 && (slotLines > 0 || view.person?.spins)
  return mayBePlan && lossAtBest(trailing) <= 0 ? 0 : Math.min(...trailing.asPlayed.slice(1))
}

/** Against garbage, the measure is what wins matches, by the Versus computer's own evaluation. */
function measureAttackLoss(comparison: Comparison): number {
  const { view, hint, placements } = comparison
  const weights = bestWeights(view)
  const best = hintWeights(view) === weights ? hint : chooseAttack(view, placements, weights)
  return least(
    () => measureGap(comparison, best),
    () => measureGapInHindsight(comparison, best),
  )
}

function lossAmong(view: BucketView, placements: readonly Placement[], played: Placement, weights: Weights): number {
  const { placement: best, value } = searchBest(view, placements, weights)
  return isSamePlacement(best, played) ? 0 : value - searchBest(view, [played], weights).value
}

/** Alone, there is more than one sound way to play, and a difference in style loses nothing. */
function measureSoloLoss(comparison: Comparison): number {
  const { view, played, hint, placements } = comparison
  // The goal is left out, so that finishing a race one piece later is not its worst move.
  const glance = { ...humanView(view), toDo: null }
  const styles = new Set([hintWeights(view), safeWeights(view.rules)])
  // In Dig, building for a Tetris is not sound, because it buries the garbage.
  if (view.rules.goal?.of !== 'garbage') styles.add(STACKING)
  const { person: _, ...autoplay } = view
  return least(
    ...[...styles].map((weights) => () => lossAmong(glance, placements, played, weights)),
    () => lossAmong(autoplay, [...placements, played], played, bestWeights(view)),
    // A longer search can mend most holes, and only someone who spins is likely to have planned that.
    () => (view.person?.spins ? lossAtBest(measureTrailing(comparison, hint)) : Infinity),
  )
}

export function measureLoss(comparison: Comparison): number {
  return gameAim(comparison.view) === 'attack' ? measureAttackLoss(comparison) : measureSoloLoss(comparison)
}

/** The part of a loss against garbage that a much wider search finds too. It is asked only before a move is flagged. */
export function confirmLoss(comparison: Comparison, loss: number): number {
  return gameAim(comparison.view) === 'attack'
    ? Math.min(loss, measureGap(comparison, comparison.hint, WIDE_WIDTH))
    : loss
}
