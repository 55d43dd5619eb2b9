// The levels at which people are modelled. This file loads nothing, so the settings and the page can name them.

/** The levels whose games end near the goal. Each has a network of its own chances. */
export const LOWER_LEVELS = ['beginner', 'casual', 'skilled', 'expert'] as const
export const LEVELS = [...LOWER_LEVELS, 'master'] as const
export type LowerLevel = (typeof LOWER_LEVELS)[number]
export type Level = (typeof LEVELS)[number]

/** A player has this level until their moves show another. */
export const FIRST_LEVEL: LowerLevel = 'casual'

/** An estimate of the level reads this many of a game's last moves. */
export const MOVES_FOR_LEVEL = 1000
