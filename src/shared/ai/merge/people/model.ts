// All that has been learned about people: the habits fitted to real games, and each level's chances. `people.bin` holds
// the chance networks of the lower levels, one after another, and `people.json` holds the rest.

import type { LifespanNetwork } from '../search/lifespan'
import { ChanceNetwork } from './chance-network'
import { HABITS, Habits, type HabitWeights } from './habits'
import { type Level, LOWER_LEVELS, type LowerLevel } from './levels'
import { LINK_RANK, type LinkCurves } from './links'
import SHIPPED from './people.json' with { type: 'json' }
import type { PlayStyle } from './style'

/** The weights that make the moves of the real games likeliest. */
export interface FittedHabits {
  readonly habits: HabitWeights
  readonly foresight: number
}

export interface PeopleData {
  readonly fit: FittedHabits
  /** For each level and rank: the share of its games that make the tile. */
  readonly reach: Readonly<Record<Level, readonly number[]>>
  readonly links: LinkCurves
  readonly corrections: Readonly<Record<LowerLevel, Correction>>
}

/** A level's network starts low and stays a little too low, most of all on the rare boards that are nearly won. */
export interface Correction {
  /** Added to its log-odds. */
  readonly offset: number
  /** Added again for each unit of log-odds above `LIKELY`. */
  readonly boost: number
}

/** The log-odds, about 73%, from which a board counts as nearly won. */
export const LIKELY = 1

export function correctLogOdds(logOdds: number, { offset, boost }: Correction): number {
  return logOdds + offset + boost * Math.max(0, logOdds - LIKELY)
}

/** How firmly each level holds to the fitted habits, and how much a board's value counts beside them. */
export const SKILLS: Record<Level, { care: number; foresight: number }> = {
  beginner: { care: 0.7, foresight: 0 },
  casual: { care: 1.6, foresight: 5 },
  skilled: { care: 1.5, foresight: 30 },
  expert: { care: 1.5, foresight: 46 },
  master: { care: 1.5, foresight: 10_000 },
}

/** A target is a tile that the level makes in less than this share of its games. */
export const TARGET_REACH = 0.7

export function makeStyle({ habits }: FittedHabits, level: Level, lifespan: LifespanNetwork): PlayStyle {
  const { care, foresight } = SKILLS[level]
  const weights = Object.fromEntries(HABITS.map((habit) => [habit, care * habits[habit]])) as HabitWeights
  return { habits: new Habits(weights), foresight, lifespan }
}

export function firstTargetRank(reach: readonly number[]): number {
  return reach.findIndex((share, rank) => share < TARGET_REACH || rank === LINK_RANK)
}

export class People {
  readonly data: PeopleData
  readonly lifespan: LifespanNetwork
  /** The people of the real games. Whatever a player's level, this is the best guess at their next move. */
  readonly fitted: PlayStyle
  private readonly bytes: ArrayBuffer
  private readonly styles: Partial<Record<Level, PlayStyle>> = {}
  private readonly chances: Partial<Record<Level, ChanceNetwork>> = {}

  constructor(bytes: ArrayBuffer, lifespan: LifespanNetwork, data: PeopleData = SHIPPED) {
    this.bytes = bytes
    this.lifespan = lifespan
    this.data = data
    this.fitted = { habits: new Habits(data.fit.habits), foresight: data.fit.foresight, lifespan }
  }

  styleAt(level: Level): PlayStyle {
    return (this.styles[level] ??= makeStyle(this.data.fit, level, this.lifespan))
  }

  /** The log-odds of making the level's first target or, on a board that holds it, the next tile. */
  chancesAt(level: LowerLevel): ChanceNetwork {
    const length = this.bytes.byteLength / LOWER_LEVELS.length
    const start = LOWER_LEVELS.indexOf(level) * length
    return (this.chances[level] ??= ChanceNetwork.read(this.bytes.slice(start, start + length)))
  }
}
