// The list of games, for code that needs all of them or has only a mode's id.

import { MODE_IDS, type ModeId, type RulesOf } from '../engine'
import { type MessageId, say } from '../i18n/say'
import type { KeySets } from './bindings'
import { BUCKET_GAME } from './bucket'
import type { GameDescription } from './description'
import { MERGE_GAME } from './merge'
import { VERSUS_GAME } from './versus'

const LIST = { '1024': MERGE_GAME, bucket: BUCKET_GAME, versus: VERSUS_GAME }

type List = typeof LIST
type Moves = { [M in ModeId]: NonNullable<ReturnType<List[M]['findMove']>> }
type Controls = { [M in ModeId]: keyof List[M]['keySets']['default'] }

export type MoveOf<M extends ModeId> = Moves[M]
export type VariantId = { [M in ModeId]: keyof List[M]['variants'] }[ModeId]
/** A game for one player, and not a match. */
export type SoloModeId = { [M in ModeId]: 'parent' extends keyof List[M] ? never : M }[ModeId]
export type KeysSetting = List[ModeId]['keysSetting']
/** What a key can be bound to. */
export type Control<M extends ModeId = ModeId> = Controls[M]

export const GAMES: {
  readonly [M in ModeId]: GameDescription<M, MoveOf<M>> & { readonly keysSetting: KeysSetting }
} = LIST

export function parentMode(mode: ModeId): ModeId {
  return GAMES[mode].parent ?? mode
}

export function isSolo(mode: ModeId): mode is SoloModeId {
  return parentMode(mode) === mode
}

export const SOLO_MODE_IDS: readonly SoloModeId[] = MODE_IDS.filter(isSolo)

/** The matches that stand in a game's menu. */
export function listMatchModes(parent: ModeId): ModeId[] {
  return MODE_IDS.filter((mode) => GAMES[mode].parent === parent)
}

export function listVariants(mode: ModeId): VariantId[] {
  return Object.keys(GAMES[mode].variants) as VariantId[]
}

export const VARIANT_IDS: readonly VariantId[] = MODE_IDS.flatMap(listVariants)

export function findVariantMode(variant: VariantId): ModeId {
  return MODE_IDS.find((mode) => variant in GAMES[mode].variants)!
}

export function variantKey<M extends ModeId>(mode: M, rules: RulesOf<M>): string {
  return GAMES[mode].variantKey(rules)
}

export function listControls(mode: ModeId): [control: Control, label: string][] {
  return (Object.keys(GAMES[mode].keySets.default) as Control[]).map((control) => {
    const label: MessageId = `control.${mode}.${control}` as { [M in ModeId]: `control.${M}.${Control<M>}` }[ModeId]
    return [control, say(label)]
  })
}

/** Makes a value from each game's key sets, under the name of that game's setting. */
export function mapKeySettings<T>(make: (keySets: KeySets) => T): Record<KeysSetting, T> {
  const entries = Object.values(GAMES).map(({ keysSetting, keySets }) => [keysSetting, make(keySets)])
  return Object.fromEntries(entries) as Record<KeysSetting, T>
}
