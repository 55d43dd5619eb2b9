// The hint: the best placement for this person, with its keys and a reason. It is also the review's better move.

import type { Placement } from '../../engine'
import type { Route } from '../../engine/placements'
import { gameAim } from './aim'
import { isInDanger } from './health'
import { type BucketMerit, findMerit } from './merits'
import { findBigClear, measureOutcome } from './outcome'
import { NEWCOMER } from './person'
import { findRoutes } from './routes'
import { searchBest, steadyValue } from './search/search'
import { hintWeights } from './search/weights'
import type { BucketView } from './view'

export interface BucketHint extends Route {
  readonly reason: BucketMerit
}

/** A person would not follow up a move that only makes sense further ahead than this. */
const HUMAN_PREVIEWS = 2
/** Hold costs a key and a second look, so it must gain this much. A hole costs about 100. */
const HOLD_COST = 10
/** A hole that the search plans to mend later is hard for a person to follow up, so it must gain this much. */
const OVERHANG_COST = 60
/** Against garbage, the best few moves with two previews, and the best few with none, are searched through every preview. */
const CANDIDATES = 3
/** The weight of the board right after the move, against the look-ahead. With much more, hints play weakly. */
const IMMEDIATE_SHARE = 0.15
/** To a search, a Tetris is as good later as now. A person should take it while it is there. */
const TETRIS_BONUS = 100
/** With room to spare, strong players save their I and their back-to-back more than the search does. */
const WASTE_COST = 60

/** The view as its person takes it in. A view without a person gets a newcomer. */
export function humanView(view: BucketView): BucketView {
  return { ...view, queue: view.queue.slice(0, HUMAN_PREVIEWS), person: view.person ?? NEWCOMER }
}

function pickBest(options: readonly { placement: Placement; value: number }[]): Placement {
  const net = ({ placement, value }: (typeof options)[number]): number => value - (placement.hold ? HOLD_COST : 0)
  return options.reduce((best, option) => (net(option) > net(best) ? option : best)).placement
}

/** What a placement against garbage is worth to a person, beyond what it is worth to the search. */
function adjustForPerson(view: BucketView, placement: Placement): number {
  const { lines, dug, newHoles, slotLines, keepsBackToBack } = measureOutcome(view, placement)
  if (lines === 4) return TETRIS_BONUS
  const spends = placement.piece.shape === 'I' || (view.difficult && !keepsBackToBack)
  const isWaste = spends && dug === 0 && !isInDanger(view)
  return -(isWaste ? WASTE_COST : 0) - (newHoles > 0 && slotLines === 0 ? OVERHANG_COST : 0)
}

/** The best placement against garbage. */
export function chooseAttack(
  view: BucketView,
  placements: readonly Placement[],
  weights = hintWeights(view),
): Placement {
  const glance = humanView(view)
  const candidates = [glance, { ...glance, queue: [] }].flatMap((seen) =>
    searchBest(seen, placements, weights).ranking.slice(0, CANDIDATES),
  )
  const evaluate = (placement: Placement): number =>
    steadyValue(view, placement, weights, { immediateShare: IMMEDIATE_SHARE }) + adjustForPerson(view, placement)
  return pickBest([...new Set(candidates)].map((placement) => ({ placement, value: evaluate(placement) })))
}

function chooseAlone(view: BucketView, placements: readonly Placement[]): Placement {
  // To a search, a big clear is as good later as now. A person should take it while it is there.
  const big = gameAim(view) === 'points' ? placements.filter((placement) => findBigClear(view, placement)) : []
  const groups = [false, true].map((hold) => (big.length > 0 ? big : placements).filter((other) => other.hold === hold))
  return pickBest(
    groups.filter(({ length }) => length > 0).map((group) => searchBest(humanView(view), group, hintWeights(view))),
  )
}

/** Null if there is nothing to choose from. */
export function hintAmong(view: BucketView, routes: readonly Route[]): BucketHint | null {
  if (routes.length === 0) return null
  const placements = routes.map(({ placement }) => placement)
  const placement = gameAim(view) === 'attack' ? chooseAttack(view, placements) : chooseAlone(view, placements)
  return { ...routes[placements.indexOf(placement)]!, reason: findMerit(view, placement, placements) }
}

/** Null once the game is over. */
export function findHint(view: BucketView): BucketHint | null {
  return hintAmong(view, findRoutes(humanView(view)))
}
