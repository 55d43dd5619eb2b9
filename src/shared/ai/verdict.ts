// What the coach of either game says of one move, and how such verdicts add up to a review.

export interface Verdict<Move, Reason = unknown> {
  /** How good the position was before the move, from 0 to 1: a chance, or the health of the board. */
  readonly outlook: number
  /** How near the move came to the best one, from 0 to 1. Null when there was nothing to get wrong. */
  readonly quality: number | null
  /** The quality of the worst move that there was. Left out, it is 0. */
  readonly worstQuality?: number
  /** Set when the move is bad enough to show. */
  readonly mistake: Mistake<Move, Reason> | null
}

interface Mistake<Move, Reason = unknown> {
  /** Larger is worse. It orders the mistakes of one game. */
  readonly severity: number
  readonly better: Move
  /** A fact that is true of the move played, and not of the better one. */
  readonly reason: Reason
}

const WORST_SHOWN = 5

/**
 * Of all that could have been thrown away, the share that was not. So a move counts by what was at stake, and
 * a thousand safe ones cannot hide a careless game. Null for a game with nothing at stake.
 */
export function measureAccuracy(verdicts: readonly Verdict<unknown>[]): number | null {
  let kept = 0
  let atStake = 0
  for (const { quality, worstQuality = 0 } of verdicts) {
    if (quality === null) continue
    kept += quality - worstQuality
    atStake += 1 - worstQuality
  }
  return atStake > 0 ? kept / atStake : null
}

/**
 * Where the few costliest mistakes are, in the order of play. Mistakes at most `episode` moves apart are one
 * episode, which the worst of them stands for. Minor mistakes come after all others, whatever they cost.
 */
export function findWorstMoves(
  verdicts: readonly Verdict<unknown>[],
  episode = 0,
  isMinor: (at: number) => boolean = () => false,
): number[] {
  const mistakes = verdicts.flatMap(({ mistake }, at) =>
    mistake ? [{ at, severity: mistake.severity, tier: Number(isMinor(at)) }] : [],
  )
  const worst: number[] = []
  for (const { at } of mistakes.toSorted((a, b) => a.tier - b.tier || b.severity - a.severity)) {
    if (worst.length < WORST_SHOWN && worst.every((other) => Math.abs(other - at) > episode)) worst.push(at)
  }
  return worst.toSorted((a, b) => a - b)
}
