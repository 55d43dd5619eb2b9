// How much a placement loses against a better one, in the search's units. A needless hole loses about 100.
// Several searches are asked, and a move is charged only the least that any of them finds.

import { mean } from '../../../base/sums'
import { isSamePlacement, type Placement } from '../../../engine'
import { gameAim } from '../aim'
import { chooseAttack, humanView } from '../hint'
import { searchBest, steadyValue } from '../search/search'
import { bestWeights, hintWeights, safeWeights, STACKING, type Weights } from '../search/weights'
import type { BucketView } from '../view'
import { type Hindsight, HINDSIGHT_PIECES } from './hindsight'

const NARROW_WIDTH = 4
const WIDE_WIDTH = 20
/** A move that is ahead only before this depth has merely cashed in early. */
const FIRST_HINDSIGHT_DEPTH = 5

/** What is judged: the move played, the hint, and everything that the player could have reached. */
export interface Comparison {
  readonly view: BucketView
  readonly played: Placement
  readonly hint: Placement
  readonly placements: readonly Placement[]
  readonly hindsight: Hindsight | undefined
}

/**
 * The loss at each depth of a longer search. It knows the pieces that really came, and one of its lines is what the
 * player really did. Without hindsight it knows nothing, and holds nothing in the player's favour.
 */
function lossesInHindsight({ view, played, hindsight }: Comparison, better: Placement): number[] {
  if (!hindsight || hindsight.placements.length === 0) return [Infinity]
  const waiting = Math.max(view.waiting ?? 0, hindsight.waiting)
  const later = { ...view, queue: hindsight.queue, toDo: null, ...(view.waiting !== undefined && { waiting }) }
  const options = { depth: Math.min(HINDSIGHT_PIECES, later.queue.length), width: NARROW_WIDTH, tucks: true }
  const best = searchBest(later, [better], bestWeights(view), options).values
  const own = searchBest(later, [played], bestWeights(view), { ...options, plan: hindsight.placements }).values
  return best.map((value, depth) => value - own[depth]!).slice(Math.min(FIRST_HINDSIGHT_DEPTH, options.depth))
}

function lossInHindsight(comparison: Comparison, better: Placement): number {
  return mean(lossesInHindsight(comparison, better))
}

/** The least of some losses. Later ones are not worked out once it is nothing. */
function least(...losses: (() => number)[]): number {
  return Math.max(
    0,
    losses.reduce((loss, next) => (loss > 0 ? Math.min(loss, next()) : loss), Infinity),
  )
}

/** Against garbage, the measure is what wins matches, by the Versus computer's own evaluation. */
function measureAttackLoss(comparison: Comparison): number {
  const { view, played, hint, placements } = comparison
  const weights = bestWeights(view)
  const best = hintWeights(view) === weights ? hint : chooseAttack(view, placements, weights)
  return least(
    () => steadyValue(view, best, weights) - steadyValue(view, played, weights),
    () => lossInHindsight(comparison, best),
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
    () => (view.person?.spins ? lossInHindsight(comparison, hint) : Infinity),
  )
}

export function measureLoss(comparison: Comparison): number {
  return gameAim(comparison.view) === 'attack' ? measureAttackLoss(comparison) : measureSoloLoss(comparison)
}

/**
 * The part of a loss against garbage that holds up when the move is about to be called a mistake. Nothing does if
 * hindsight favours the move at any depth. The hint must also be better by a much wider search and, unless the move
 * `wastesAttack`, for a player who only wants a safe stack.
 */
export function confirmLoss(comparison: Comparison, loss: number, wastesAttack: boolean): number {
  const { view, played, hint } = comparison
  if (gameAim(view) !== 'attack') return loss
  if (Math.min(...lossesInHindsight(comparison, hint)) < 0) return 0
  const safeValue = (placement: Placement): number =>
    searchBest(humanView(view), [placement], safeWeights(view.rules), { width: NARROW_WIDTH, tucks: true }).value
  const wideValue = (placement: Placement): number => steadyValue(view, placement, bestWeights(view), WIDE_WIDTH)
  return least(
    () => loss,
    () => (wastesAttack ? loss : safeValue(hint) - safeValue(played)),
    () => wideValue(hint) - wideValue(played),
  )
}
