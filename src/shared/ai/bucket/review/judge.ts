// The verdict on one placement. The better move is always the hint.

import { isSamePlacement, type Placement } from '../../../engine'
import type { Verdict } from '../../verdict'
import { gameAim } from '../aim'
import { stackHealth } from '../health'
import { type BucketHint, hintAmong, humanView } from '../hint'
import { type BigClear, findBigClear, measureOutcome } from '../outcome'
import { type BucketFault, findFault } from '../reasons'
import { findRoutes } from '../routes'
import type { BucketView } from '../view'
import { type Hindsight, paidOff, type PlayedPiece } from './hindsight'
import { confirmLoss, measureLoss } from './loss'
import type { BucketTurn } from './turns'

/** The loss at which quality is a half. In a game without garbage, it is also where a mistake begins. */
const HALF_QUALITY_LOSS = 60
/** Against garbage a mistake begins sooner, because its loss is confirmed by more searches. */
const MATCH_MISTAKE_LOSS = 40
/** The most that a set-up is charged if it paid off. */
const MOST_SET_UP_LOSS = 20

export interface BucketVerdict extends Verdict<Placement, BucketFault> {
  /** The big clears that the player could have made with this piece, or by hold. */
  readonly within: readonly BigClear[]
  /** The piece in play had no place without a new hole, and the one from hold had. */
  readonly neededHold: boolean
  /** What a hint would have said as the turn began. */
  readonly hint: BucketHint | null
}

export type JudgedTurn = BucketTurn & BucketVerdict

/** `view` is the game as the turn began. `played` need not be a placement that the coach could have reached. */
export function judgePlacement(view: BucketView, played: Placement, hindsight?: Hindsight): BucketVerdict {
  const routes = findRoutes(humanView(view))
  const placements = routes.map(({ placement }) => placement)
  const within = [...new Set(placements.flatMap((placement) => findBigClear(view, placement) ?? []))]
  const hint = hintAmong(view, routes)
  const isClean = (placement: Placement): boolean => measureOutcome(view, placement).newHoles === 0
  const neededHold =
    !!hint?.placement.hold && isClean(hint.placement) && !placements.some((other) => !other.hold && isClean(other))
  const position = { outlook: stackHealth(view.field), within, neededHold, hint }
  // A game from elsewhere may go on where ours would have ended. Our search has nothing to say about such a move.
  const isBeyondRules = !!hindsight?.placements.length && measureOutcome(view, played).topsOut
  if (!hint || placements.length < 2 || isBeyondRules) return { ...position, quality: null, mistake: null }

  const better = hint.placement
  if (hindsight?.opener || isSamePlacement(better, played)) return { ...position, quality: 1, mistake: null }
  const comparison = { view, played, hint: better, placements, hindsight }
  const isSetUp = !!hindsight && gameAim(view) !== 'digging' && paidOff({ view, move: played }, hindsight)
  const loss = Math.min(measureLoss(comparison), isSetUp ? MOST_SET_UP_LOSS : Infinity)
  const quality = 1 / (1 + (loss / HALF_QUALITY_LOSS) ** 2)
  const mistakeLoss = gameAim(view) === 'attack' ? MATCH_MISTAKE_LOSS : HALF_QUALITY_LOSS
  const reason = loss >= mistakeLoss && findFault(view, played, better)
  const severity = reason ? confirmLoss(comparison, loss) : 0
  return { ...position, quality, mistake: reason && severity >= mistakeLoss ? { severity, better, reason } : null }
}

/** Each turn is judged alone, so a long game may be given a few turns at a time. */
export function judgeTurns<Turn extends PlayedPiece & { readonly hindsight?: Hindsight }>(
  turns: Iterable<Turn>,
): (Turn & BucketVerdict)[] {
  return Array.from(turns, (turn) => ({ ...turn, ...judgePlacement(turn.view, turn.move, turn.hindsight) }))
}
