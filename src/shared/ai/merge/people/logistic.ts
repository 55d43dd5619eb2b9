// A logistic regression: the chance of success, from a few measures of each case.

import { mean } from '../../../base/sums'
import { fromLogOdds } from '../search/weights'

export interface Case {
  readonly measures: readonly number[]
  readonly succeeded: boolean
}

const ROUNDS = 15
/** Holds a weight back where a measure tells the few failures apart without fault. */
const RIDGE = 10
/** Standard deviations. The cases say nothing of what lies further out, so it counts as lying here. */
const FURTHEST = 2.5

function makeStandardizer(values: readonly number[]): (value: number) => number {
  const centre = mean(values)
  const spread = Math.sqrt(mean(values.map((value) => (value - centre) ** 2)))
  return (value) => (spread > 0 ? Math.max(-FURTHEST, Math.min(FURTHEST, (value - centre) / spread)) : 0)
}

/** Newton's method, a weight at a time. There must be a case. */
export function fitLogistic(cases: readonly Case[]): (measures: readonly number[]) => number {
  const standardisers = cases[0]!.measures.map((_, k) => makeStandardizer(cases.map(({ measures }) => measures[k]!)))
  const columns = [
    new Float64Array(cases.length).fill(1),
    ...standardisers.map((standard, k) => Float64Array.from(cases, ({ measures }) => standard(measures[k]!))),
  ]
  const weights = columns.map(() => 0)
  const logOdds = new Float64Array(cases.length)
  for (let step = 0; step < ROUNDS * weights.length; step++) {
    const k = step % weights.length
    const column = columns[k]!
    let slope = -RIDGE * weights[k]!
    let curvature = RIDGE
    for (let i = 0; i < cases.length; i++) {
      const chance = fromLogOdds(logOdds[i]!)
      slope += (Number(cases[i]!.succeeded) - chance) * column[i]!
      curvature += chance * (1 - chance) * column[i]! ** 2
    }
    const change = Math.max(-1, Math.min(1, slope / curvature))
    weights[k]! += change
    for (let i = 0; i < cases.length; i++) logOdds[i]! += change * column[i]!
  }
  return (measures) =>
    fromLogOdds(measures.reduce((sum, value, k) => sum + standardisers[k]!(value) * weights[k + 1]!, weights[0]!))
}
