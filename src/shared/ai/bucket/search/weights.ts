// A style is what the coach wants of a stack, as a weight for each thing it measures. Costs are negative, and in
// every style a needless hole costs about a hundred.

import type { BucketRules } from '../../../engine'
import { variantAim } from '../aim'
import type { Person } from '../person'

export interface Weights {
  /** Each empty cell with something above it. */
  readonly hole: number
  readonly rowWithHoles: number
  /** Each filled cell above a column's highest hole. */
  readonly cover: number
  /** Each change between filled and empty, along a row and up a column. */
  readonly rowChange: number
  readonly columnChange: number
  /** A well of depth d counts 1 + 2 + … + d. The lowest column's is weighed apart, as it may be kept on purpose. */
  readonly well: number
  readonly lowestWell: number
  /** Differences in height between neighbours, leaving out the lowest column. */
  readonly step: number
  readonly stepSquared: number
  readonly height: number
  /** The square of how far the stack stands above half way. */
  readonly danger: number
  /** Each row, up to four, that lacks only the lowest column. */
  readonly readyRow: number
  /** Each row by which the sides stand above the middle, at a gravity that makes them hard to climb. */
  readonly climb: number
  /** A slot for a T, and each line that the T would clear there. A style without them sees only the overhang. */
  readonly slot: number
  readonly slotLine: number
  readonly backToBack: number
  /** The row at which a shape locks. */
  readonly landing: number
  readonly line: number
  readonly garbageLine: number
  /** Each point that a lock would score at level 1. */
  readonly point: number
  /** A T that clears no line by a spin. */
  readonly spentT: number
}

/** Keeps the stack low and whole, and takes any line. */
const STEADY: Weights = {
  hole: -15,
  rowWithHoles: -25,
  cover: -2,
  rowChange: -9,
  columnChange: -20,
  well: -10,
  lowestWell: -8,
  step: 0,
  stepSquared: 0,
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
  spentT: 0,
}

/** Keeps the way to the next garbage hole open. */
const DIGGING: Weights = { ...STEADY, cover: -6, garbageLine: 60 }

/** Saves its lines for T-spins and fours, back to back. */
const SCORING: Weights = {
  hole: -35,
  rowWithHoles: -30,
  cover: -4,
  rowChange: -3,
  columnChange: -10,
  well: -4,
  lowestWell: -0.3,
  step: -4,
  stepSquared: -1,
  height: -4,
  danger: -4,
  readyRow: 10,
  climb: -6,
  slot: 10,
  slotLine: 35,
  backToBack: 30,
  landing: -1,
  line: -40,
  garbageLine: 0,
  point: 0.16,
  spentT: -30,
}

/** Builds flat beside one well and waits for an I, as most people who play for points do. */
export const STACKING: Weights = { ...SCORING, hole: -60, slot: 0, slotLine: 0, spentT: 0, point: 0.1, line: -25 }

/** The style that plays for the stack alone. */
export function safeWeights({ goal }: BucketRules): Weights {
  return goal?.of === 'garbage' ? DIGGING : STEADY
}

/** The style that serves the variant's aim. A race is won by lines, and Classic by lasting. */
export function bestWeights(rules: BucketRules): Weights {
  return variantAim(rules) === 'points' ? SCORING : safeWeights(rules)
}

/** The same aim, by means that this person has: a slot's roof is only a hole to someone who does not spin. */
export function hintWeights(rules: BucketRules, { spins }: Person): Weights {
  return variantAim(rules) === 'points' && !spins ? STACKING : bestWeights(rules)
}
