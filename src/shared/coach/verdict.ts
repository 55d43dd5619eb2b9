// What the coach of either game says of one move, and how such verdicts add up to a review.

export interface Verdict<Move> {
  /** How good the position was before the move, from 0 to 1: a chance to win, or the health of the board. */
  readonly outlook: number
  /** How near the move came to the best one, from 0 to 1. Null when there was nothing to get wrong. */
  readonly quality: number | null
  /** Set when the move is bad enough to show. */
  readonly mistake: Mistake<Move> | null
}

export interface Mistake<Move> {
  /** Larger is worse. It orders the mistakes of one game. */
  readonly severity: number
  readonly better: Move
  /** Short, true, and said of the move played: "covers two holes". */
  readonly reason: string
}

/** From 0 to 1, or null for a game without a move to judge. */
export function accuracyOf(verdicts: readonly Verdict<unknown>[]): number | null {
  const qualities = verdicts.flatMap(({ quality }) => quality ?? [])
  return qualities.length ? qualities.reduce((sum, quality) => sum + quality) / qualities.length : null
}
