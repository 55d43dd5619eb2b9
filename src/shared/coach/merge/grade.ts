// How one direction compares with the best, from 0 to 1. The hint's bars and the review's accuracy are the same measure.

/** Risks far below this are all alike to a player. */
const NEGLIGIBLE_RISK = 0.0005
/** Giving up this many stakes of heuristic value halves a move's grade. */
const HALVING_REGRET = 0.05

/**
 * The coach wins from almost anywhere, so points of chance lost say little: the grade is one over the factor by which
 * the move multiplies the risk. Where the risk is too large to double, the share of the chance that is kept takes over.
 */
export function gradeByRisk(risk: number, bestRisk: number): number {
  if (risk <= bestRisk) return 1
  return Math.min((bestRisk + NEGLIGIBLE_RISK) / (risk + NEGLIGIBLE_RISK), (1 - risk) / (1 - bestRisk))
}

export function gradeByRegret(regret: number): number {
  return 1 / (1 + regret / HALVING_REGRET)
}
