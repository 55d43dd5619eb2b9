// The verdict on one placement. The better move is always the hint. But there is more than one sound way to play,
// so a move is weighed by several styles, and is charged only what the kindest of them holds against it.

import { isSamePlacement, type Placement } from '../../../engine'
import type { Verdict } from '../../verdict'
import { findRoutes } from '../routes'
import { stackHealth } from '../health'
import { type BucketHint, hintAmong, humanView } from '../hint'
import { type BigClear, findBigClear, measureOutcome } from '../outcome'
import { type BucketFault, findFault } from '../reasons'
import { searchBest } from '../search/search'
import { bestWeights, hintWeights, safeWeights, STACKING, type Weights } from '../search/weights'
import type { BucketView } from '../view'
import type { BucketTurn } from './turns'

/** The loss at which a move is a mistake and its quality a half. A needless hole loses about a hundred. */
const MISTAKE_LOSS = 60

export interface BucketVerdict extends Verdict<Placement, BucketFault> {
  /** Those that the player could have made with this shape, or by hold. */
  readonly within: readonly BigClear[]
  /** The shape in play had no place without a new hole, and the one from hold had. */
  readonly neededHold: boolean
  /** What a hint would have said as the turn began. */
  readonly hint: BucketHint | null
}

export type JudgedTurn = BucketTurn & BucketVerdict

function lossOf(view: BucketView, placements: readonly Placement[], played: Placement, style: Weights): number {
  const { placement: best, value } = searchBest(view, placements, style)
  return isSamePlacement(best, played) ? 0 : Math.max(0, value - searchBest(view, [played], style).value)
}

function kindestLoss(view: BucketView, placements: readonly Placement[], played: Placement): number {
  const { rules } = view
  // The goal is left out, so that finishing a race one shape later is not its worst move.
  const glance = { ...humanView(view), toDo: null }
  const styles = new Set([hintWeights(rules, glance.person), safeWeights(rules)])
  // In Dig, building for a four is no sound style: it buries the garbage.
  if (rules.goal?.of !== 'garbage') styles.add(STACKING)
  let loss = Infinity
  for (const style of styles) if (loss > 0) loss = Math.min(loss, lossOf(glance, placements, played, style))
  // Last comes autoplay's search, for a move that reads every preview that was on screen.
  const { person: _, ...whole } = view
  return loss > 0 ? Math.min(loss, lossOf(whole, [...placements, played], played, bestWeights(rules))) : 0
}

/** `view` is the game as the turn began. `played` need not be a placement that the coach would have found. */
export function judgePlacement(view: BucketView, played: Placement): BucketVerdict {
  const routes = findRoutes(humanView(view))
  const placements = routes.map(({ placement }) => placement)
  const within = [...new Set(placements.flatMap((placement) => findBigClear(view, placement) ?? []))]
  const hint = hintAmong(view, routes)
  const isClean = (placement: Placement): boolean => measureOutcome(view, placement).newHoles === 0
  const neededHold =
    !!hint?.placement.hold && isClean(hint.placement) && !placements.some((other) => !other.hold && isClean(other))
  const position = { outlook: stackHealth(view.field), within, neededHold, hint }
  if (!hint || placements.length < 2) return { ...position, quality: null, mistake: null }

  const better = hint.placement
  const loss = isSamePlacement(better, played) ? 0 : kindestLoss(view, placements, played)
  const ratio = loss / MISTAKE_LOSS
  const reason = ratio >= 1 && findFault(view, played, better)
  return { ...position, quality: 1 / (1 + ratio * ratio), mistake: reason ? { severity: loss, better, reason } : null }
}

export function judgeTurns(turns: Iterable<BucketTurn>): JudgedTurn[] {
  return Array.from(turns, (turn) => ({ ...turn, ...judgePlacement(turn.view, turn.move) }))
}
