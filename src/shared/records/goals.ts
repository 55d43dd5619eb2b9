// The goals that a player can name.

export const GOAL_KINDS = ['tile', 'lines', 'sprint', 'versus'] as const
export type GoalKind = (typeof GOAL_KINDS)[number]

export interface Goal {
  readonly kind: GoalKind
  /** A tile to make, lines to clear in one game, the seconds of a Sprint to get under, or a Versus level to beat. */
  readonly target: number
}

/** The easiest first. */
export const GOAL_TARGETS: Readonly<Record<GoalKind, readonly number[]>> = {
  tile: [256, 512, 1024, 2048, 4096, 8192, 16384],
  lines: [25, 50, 100, 150],
  sprint: [180, 120, 90, 75, 60, 50, 45, 40, 35, 30, 25],
  versus: [1, 2, 3, 4, 5, 6, 7, 8],
}
