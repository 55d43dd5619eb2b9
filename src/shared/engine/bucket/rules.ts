// Every variant of the bucket is one set of these options. The engine reads the options, never a variant's name.

import { deepEqual } from '../equal'

export interface BucketRules {
  /** Shuffled bags of seven, or any piece with equal chance. */
  readonly deal: 'bag' | 'any'
  readonly previews: number
  /** The modern speed curve, Classic's slower beat, or no falling at all. */
  readonly gravity: 'curve' | 'beat' | 'off'
  /** Without it, a piece stops as soon as a fall is blocked. */
  readonly lockDelay: boolean
  readonly kicks: boolean
  readonly hold: boolean
  /** Points for T-spins, combos, back-to-back and perfect clears. */
  readonly bonuses: boolean
  /** A fresh press into a side wall lets the piece fall one cell. */
  readonly wallPressFalls: boolean
  readonly startLevel: number
  readonly levelsUp: boolean
  readonly goal: Goal | null
  /** Whether play may go on once the goal is reached. */
  readonly playsOn: boolean
  /** Locked pieces become invisible. Only the view reads this. Other rules leave the key out. */
  readonly fades?: true
  /** Garbage keeps arriving. Other rules leave the key out. */
  readonly survival?: SurvivalRules
}

export interface SurvivalRules {
  /** Rows of garbage a minute, at the start. */
  readonly rate: number
  /** The rate goes up as time passes. */
  readonly climbs: boolean
  /** Each row has its own hole. Otherwise the rows of one attack share a hole. */
  readonly messy: boolean
}

/** A number of lines to clear, ticks to survive, or rows of garbage to dig out. */
interface Goal {
  readonly of: 'lines' | 'ticks' | 'garbage'
  readonly count: number
}

export const TICKS_PER_SECOND = 60
export const MAX_START_LEVEL = 20
export const MAX_SURVIVAL_RATE = 200
export const DEFAULT_SURVIVAL: SurvivalRules = { rate: 10, climbs: true, messy: false }

export function ticksToMs(ticks: number): number {
  return Math.round((ticks * 1000) / TICKS_PER_SECOND)
}

const marathon: BucketRules = {
  deal: 'bag',
  previews: 5,
  gravity: 'curve',
  lockDelay: true,
  kicks: true,
  hold: true,
  bonuses: true,
  wallPressFalls: false,
  startLevel: 1,
  levelsUp: true,
  goal: { of: 'lines', count: 150 },
  playsOn: true,
}

const classic: BucketRules = {
  ...marathon,
  deal: 'any',
  previews: 1,
  gravity: 'beat',
  lockDelay: false,
  kicks: false,
  hold: false,
  bonuses: false,
  wallPressFalls: true,
  goal: null,
}

const race = (goal: Goal): BucketRules => ({ ...marathon, levelsUp: false, goal, playsOn: false })

export const BUCKET_VARIANTS = {
  marathon,
  classic,
  sprint: race({ of: 'lines', count: 40 }),
  ultra: race({ of: 'ticks', count: 120 * TICKS_PER_SECOND }),
  dig: race({ of: 'garbage', count: 18 }),
  survival: { ...marathon, levelsUp: false, goal: null, survival: DEFAULT_SURVIVAL },
  practice: { ...marathon, gravity: 'off', levelsUp: false, goal: null },
} as const satisfies Record<string, BucketRules>

export type BucketVariant = keyof typeof BUCKET_VARIANTS

/** What a player may choose before a game. Each variant takes the options that apply to it. */
export interface BucketOptions {
  readonly startLevel: number
  readonly practiceGravity: boolean
  readonly survival: SurvivalRules
}

export function withOptions(rules: BucketRules, { startLevel, practiceGravity, survival }: BucketOptions): BucketRules {
  if (rules.survival) return { ...rules, survival }
  if (rules.gravity === 'off') return practiceGravity ? { ...rules, gravity: 'curve' } : rules
  return rules.levelsUp ? { ...rules, startLevel } : rules
}

/** The variant and options that give these rules. Rules typed into a file by hand may have none. */
export function findBucketVariant(rules: BucketRules): { variant: BucketVariant; options: BucketOptions } | undefined {
  const { startLevel, gravity, survival = DEFAULT_SURVIVAL } = rules
  const options = { startLevel, practiceGravity: gravity !== 'off', survival }
  const variants = Object.keys(BUCKET_VARIANTS) as BucketVariant[]
  const variant = variants.find((id) => deepEqual(withOptions(BUCKET_VARIANTS[id], options), rules))
  return variant && { variant, options }
}

/** A game against the clock, which ends at its goal. */
export function isTimed(rules: BucketRules): boolean {
  return rules.goal !== null && !rules.playsOn
}

export function levelAt(rules: BucketRules, lines: number): number {
  return rules.startLevel + (rules.levelsUp ? Math.floor(lines / 10) : 0)
}
