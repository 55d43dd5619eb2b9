// The ways in which a game comes to be.

import {
  BUCKET_VARIANTS,
  bucketVariantOf,
  type BucketVariant,
  MERGE_VARIANTS,
  type MergeRules,
  type MergeVariant,
  type ModeId,
  MODES,
  type RandomState,
  type RulesOf,
  sameData,
  seedRandom,
  type StateOf,
  withOptions,
} from '../../shared/engine'
import { type Beginning, beginGame, type Game } from '../../shared/game'
import type { CustomRules, Settings } from '../../shared/settings/settings'

export function randomSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0]!
}

export function freshRandom(): RandomState {
  return seedRandom(randomSeed())
}

export function gameAt<M extends ModeId>(
  mode: M,
  position: StateOf<M>,
  how: Omit<Beginning, 'id' | 'startedAt'>,
): Game<M> {
  return beginGame(mode, position, { id: crypto.randomUUID(), startedAt: new Date().toISOString(), ...how })
}

export function dealtGame<M extends ModeId>(mode: M, rules: RulesOf<M>, how: Partial<Beginning> = {}): Game<M> {
  const seed = how.seed ?? randomSeed()
  return gameAt(mode, MODES[mode].start(rules, seed), { origin: 'new', ...how, seed })
}

export function variantGame(variant: MergeVariant | BucketVariant, options: Settings): Game {
  if (variant in MERGE_VARIANTS) return dealtGame('1024', MERGE_VARIANTS[variant as MergeVariant].rules)
  return dealtGame('bucket', withOptions(BUCKET_VARIANTS[variant as BucketVariant].rules, options))
}

export function customRules({ size, smallest, goal, largerPercent }: CustomRules): MergeRules {
  return { size, smallest, largerPercent, goal, opening: null, blockedMoveAddsTile: false }
}

export const DEFAULT_RULES: { [M in ModeId]: RulesOf<M> } = {
  '1024': MERGE_VARIANTS['1024'].rules,
  bucket: BUCKET_VARIANTS.marathon.rules,
}

// Rules typed into a file could hand out a won opening or a record under a standard name, so they are not passed on.
const NEXT_RULES: { [M in ModeId]: (rules: RulesOf<M>) => RulesOf<M> } = {
  '1024': (rules) =>
    Object.values(MERGE_VARIANTS).some((known) => sameData(known.rules, rules)) ? rules : customRules(rules),
  bucket: (rules) => (bucketVariantOf(rules) ? rules : DEFAULT_RULES.bucket),
}

/** A new game by the rules of the last one. */
export function nextGame<M extends ModeId>(mode: M, last: StateOf<M> | undefined): Game<M> {
  return dealtGame(mode, NEXT_RULES[mode](last?.rules ?? DEFAULT_RULES[mode]))
}

/** The local date as YYYY-MM-DD. */
export function dayAt(daysAgo: number): string {
  const now = new Date()
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() - daysAgo)).toISOString().slice(0, 10)
}
