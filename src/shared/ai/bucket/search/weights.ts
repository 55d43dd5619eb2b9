// What the search wants, as a weight for each thing that it measures. Costs are negative. In every set of weights,
// a needless hole costs about 100.

import type { BucketRules } from '../../../engine'
import { gameAim, rewardsBigClears } from '../aim'
import type { BucketView } from '../view'

export interface Weights {
  /** Each empty cell with a filled one above it. */
  readonly hole: number
  readonly rowWithHoles: number
  /** Each filled cell above a column's highest hole. */
  readonly cover: number
  /** Each change between filled and empty, along a row and up a column. */
  readonly rowTransition: number
  readonly columnTransition: number
  /** A well of depth d counts 1 + 2 + … + d. The lowest column has its own weight, as it may be kept on purpose. */
  readonly well: number
  readonly lowestWell: number
  /** The differences in height between neighbours, leaving out the lowest column. */
  readonly bump: number
  readonly bumpSquared: number
  readonly height: number
  /** The square of how far the stack stands above half way, counting the garbage that waits. */
  readonly danger: number
  /** Each row, up to four, that lacks only the lowest column. */
  readonly readyRow: number
  /** Each row by which the sides stand above the middle, at a gravity that makes them hard to climb. */
  readonly climb: number
  /** A T-spin slot, and each line that a T would clear in it. Without these weights a slot is only an overhang. */
  readonly slot: number
  readonly slotLine: number
  readonly backToBack: number
  /** The row at which a piece locks. */
  readonly landing: number
  readonly line: number
  readonly garbageLine: number
  /** Each point that a lock would score at level 1. */
  readonly point: number
  /** Each row of attack, whether it cancels or is sent. */
  readonly attack: number
  /** A T that is placed without a T-spin clear. */
  readonly wastedT: number
}

/** Keeps the stack low and without holes, and takes any line. */
const STEADY: Weights = {
  hole: -15,
  rowWithHoles: -25,
  cover: -2,
  rowTransition: -9,
  columnTransition: -20,
  well: -10,
  lowestWell: -8,
  bump: 0,
  bumpSquared: 0,
  height: 0,
  danger: -1,
  readyRow: 0,
  climb: -6,
  slot: 0,
  slotLine: 0,
  backToBack: 0,
  landing: -10,
  line: 12,
  garbageLine: 0,
  point: 0,
  attack: 0,
  wastedT: 0,
}

/** Keeps the way to the next garbage hole open. */
const DIGGING: Weights = { ...STEADY, cover: -6, garbageLine: 60 }

/** Saves its lines for T-spins and Tetrises, back to back. */
const SCORING: Weights = {
  ...STEADY,
  hole: -35,
  rowWithHoles: -30,
  cover: -4,
  rowTransition: -3,
  columnTransition: -10,
  well: -4,
  lowestWell: -0.3,
  bump: -4,
  bumpSquared: -1,
  height: -4,
  danger: -4,
  readyRow: 10,
  slot: 10,
  slotLine: 35,
  backToBack: 30,
  landing: -1,
  line: -40,
  point: 0.16,
  wastedT: -30,
}

/** Builds flat beside one well and waits for an I, as most people who play for points do. */
export const STACKING: Weights = { ...SCORING, hole: -60, slot: 0, slotLine: 0, wastedT: 0, point: 0.1, line: -25 }

/**
 * The weights for a match. An `ambition` of 0 takes any line, as a learner does, and 1 attacks most. The weights
 * at 1 were fitted by self-play under a stream of garbage, with random perturbation (SPSA).
 */
export function attackWeights(ambition: number, spins: boolean): Weights {
  const blend = (learner: number, attacker: number): number => learner + (attacker - learner) * ambition
  return {
    hole: blend(-25, -5),
    rowWithHoles: blend(-25, -35),
    cover: blend(-2, -5.5),
    rowTransition: blend(-8, -7),
    columnTransition: blend(-15, -23),
    well: blend(-8, -8),
    lowestWell: blend(-4, -1.8),
    bump: blend(0, -3.3),
    bumpSquared: blend(0, -0.4),
    height: blend(0, -4),
    danger: blend(-1, -4.8),
    readyRow: blend(0, 9),
    climb: 0,
    slot: spins ? blend(0, 5) : 0,
    slotLine: spins ? blend(0, 50) : 0,
    backToBack: blend(0, 14),
    landing: blend(-8, 1.8),
    line: blend(10, -4),
    garbageLine: blend(0, 5),
    point: 0,
    attack: blend(10, 50),
    wastedT: spins ? blend(0, -42) : 0,
  }
}

/** The weights that play only for a safe stack. */
export function safeWeights({ goal }: BucketRules): Weights {
  return goal?.of === 'garbage' ? DIGGING : STEADY
}

const ATTACKING = attackWeights(1, true)
const ATTACKING_WITHOUT_SPINS = attackWeights(1, false)

/** The weights that serve the game's aim best. */
export function bestWeights(view: BucketView): Weights {
  const aim = gameAim(view)
  return aim === 'attack' ? ATTACKING : aim === 'points' ? SCORING : safeWeights(view.rules)
}

/** The weights for a hint. To someone who makes no T-spins, the roof of a slot is only a hole. */
export function hintWeights(view: BucketView): Weights {
  if (view.person?.spins || !rewardsBigClears(view)) return bestWeights(view)
  return gameAim(view) === 'attack' ? ATTACKING_WITHOUT_SPINS : STACKING
}
