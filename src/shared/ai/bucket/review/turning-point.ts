import type { Verdict } from '../../verdict'

/** One bad placement often spoils the next few, so mistakes this close together count as one. */
export const EPISODE = 2
/** The outlook from which a stack is called healthy. */
const HEALTHY = 2 / 3

/**
 * The mistake at which a lost game turned. Only those since the stack was last healthy count, and of them the one that
 * cost most of the health that was left. The last move counts only if there is no other.
 */
export function findTurningPoint(verdicts: readonly Verdict<unknown>[]): number | undefined {
  const lastHealthy = verdicts.findLastIndex(({ outlook }) => outlook >= HEALTHY)
  const since = verdicts.flatMap(({ mistake, outlook }, at) =>
    mistake && at >= lastHealthy ? [{ at, cost: mistake.severity * outlook }] : [],
  )
  const beforeLast = since.filter(({ at }) => at < verdicts.length - 1)
  return (beforeLast.length > 0 ? beforeLast : since).toSorted((a, b) => b.cost - a.cost)[0]?.at
}
