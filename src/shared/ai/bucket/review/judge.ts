// The verdict on one placement. The better move is always the hint.

import { isSamePlacement, type Placement } from '../../../engine'
import type { Verdict } from '../../verdict'
import { gameAim } from '../aim'
import { type BucketFault, findFault } from '../faults'
import { stackHealth } from '../health'
import { type BucketHint, hintAmong, humanView } from '../hint'
import { type BucketMerit, findRemedy } from '../merits'
import { type BigClear, findBigClear, measureOutcome } from '../outcome'
import { findRoutes } from '../routes'
import type { BucketView } from '../view'
import type { Hindsight, PlayedPiece } from './hindsight'
import { confirmLoss, measureLoss } from './loss'
import { onlyDelays, paidOff } from './plans'
import type { BucketTurn } from './turns'

/** Where a mistake begins and quality is a half. Against garbage it is lower, since more searches confirm the loss. */
const MISTAKE_LOSS = { solo: 60, match: 40 }
/** The most that a set-up is charged if it paid off. */
const MOST_SET_UP_LOSS = 20

export interface BucketVerdict extends Verdict<Placement, BucketFault> {
  /** The big clears that the player could have made with this piece, or by hold. */
  readonly within: readonly BigClear[]
  /** The piece in play had no place without a new hole, and the one from hold had. */
  readonly neededHold: boolean
  /** What a hint would have said as the turn began. */
  readonly hint: BucketHint | null
  /** For a mistake: what the better move does that the one played does not. */
  readonly remedy?: BucketMerit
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
  const turn = { view, move: played }
  const isSetUp =
    !!hindsight && gameAim(view) !== 'digging' && (paidOff(turn, hindsight) || onlyDelays(turn, better, hindsight))
  const loss = Math.min(measureLoss(comparison), isSetUp ? MOST_SET_UP_LOSS : Infinity)
  const mistakeLoss = gameAim(view) === 'attack' ? MISTAKE_LOSS.match : MISTAKE_LOSS.solo
  const quality = 1 / (1 + (loss / mistakeLoss) ** 2)
  const reason = loss >= mistakeLoss && findFault(view, played, better)
  const severity = reason ? confirmLoss(comparison, loss) : 0
  if (!reason || severity < mistakeLoss) return { ...position, quality, mistake: null }
  const remedy = findRemedy(view, played, better, reason) ?? hint.reason
  return { ...position, quality, mistake: { severity, better, reason }, remedy }
}

/** Each turn is judged alone, so a long game may be given a few turns at a time. */
export function judgeTurns<Turn extends PlayedPiece & { readonly hindsight?: Hindsight }>(
  turns: Iterable<Turn>,
): (Turn & BucketVerdict)[] {
  return Array.from(turns, (turn) => ({ ...turn, ...judgePlacement(turn.view, turn.move, turn.hindsight) }))
}
