// The list of games. Code that serves them all takes a mode's id and looks the rest up here.

import { MODE_IDS, type ModeId, type RulesOf } from '../engine'
import type { KeySets } from '../settings/keys'
import { type MessageId, say } from '../i18n/say'
import { BUCKET_GAME } from './bucket'
import type { GameDescription } from './description'
import { MERGE_GAME } from './merge'
import { VERSUS_GAME } from './versus'

const LIST = { '1024': MERGE_GAME, bucket: BUCKET_GAME, versus: VERSUS_GAME }

type List = typeof LIST
type Moves = { [M in ModeId]: NonNullable<ReturnType<List[M]['moveOf']>> }
type Controls = { [M in ModeId]: keyof List[M]['keySets']['default'] }

export type MoveOf<M extends ModeId> = Moves[M]
export type VariantId = { [M in ModeId]: keyof List[M]['variants'] }[ModeId]
/** A game for one, as against a match. */
export type SoloModeId = { [M in ModeId]: 'host' extends keyof List[M] ? never : M }[ModeId]
export type KeysSetting = List[ModeId]['keysSetting']
/** What a key can be bound to. */
export type Control<M extends ModeId = ModeId> = Controls[M]

export const GAMES: {
  readonly [M in ModeId]: GameDescription<M, MoveOf<M>> & { readonly keysSetting: KeysSetting }
} = LIST

export function hostOf(mode: ModeId): ModeId {
  return GAMES[mode].host ?? mode
}

export function isSolo(mode: ModeId): mode is SoloModeId {
  return hostOf(mode) === mode
}

export const SOLO_MODE_IDS: readonly SoloModeId[] = MODE_IDS.filter(isSolo)

/** The matches that stand in a game's menu. */
export function matchesOf(host: ModeId): ModeId[] {
  return MODE_IDS.filter((mode) => GAMES[mode].host === host)
}

export function variantsOf(mode: ModeId): VariantId[] {
  return Object.keys(GAMES[mode].variants) as VariantId[]
}

export const VARIANT_IDS: readonly VariantId[] = MODE_IDS.flatMap(variantsOf)

export function modeOfVariant(variant: VariantId): ModeId {
  return MODE_IDS.find((mode) => variant in GAMES[mode].variants)!
}

export function variantKeyOf<M extends ModeId>(mode: M, rules: RulesOf<M>): string {
  return GAMES[mode].variantKeyOf(rules)
}

export function controlsOf(mode: ModeId): [control: Control, label: string][] {
  return (Object.keys(GAMES[mode].keySets.default) as Control[]).map((control) => {
    const label: MessageId = `control.${mode}.${control}` as { [M in ModeId]: `control.${M}.${Control<M>}` }[ModeId]
    return [control, say(label)]
  })
}

/** Something for each game's keys, under the name of the setting that holds them. */
export function eachKeysSetting<T>(make: (keySets: KeySets) => T): Record<KeysSetting, T> {
  const entries = Object.values(GAMES).map(({ keysSetting, keySets }) => [keysSetting, make(keySets)])
  return Object.fromEntries(entries) as Record<KeysSetting, T>
}
