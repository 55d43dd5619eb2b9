// The levels at which people are modelled. This file loads nothing, so the settings and the page can name them.

export const LEVELS = ['beginner', 'casual', 'skilled', 'expert'] as const
export type Level = (typeof LEVELS)[number]

/** What a player is taken for until their moves say otherwise. */
export const FIRST_LEVEL: Level = 'casual'
