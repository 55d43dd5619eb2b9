// The two small files of the data folder: what the player chose, and where they left off.

import * as v from 'valibot'
import { MODE_IDS, type ModeId } from '../../shared/engine'
import type { Bests } from '../../shared/records/records'
import { resultSchema } from '../../shared/save/read-game'
import { count, flag, gameId, group, oneOf, timestamp, whole } from '../../shared/save/schema'
import { SETTING_SCHEMAS } from '../../shared/settings/schema'
import { DEFAULT_SETTINGS, type Settings } from '../../shared/settings/settings'
import type { KeptFileKind } from './kept-file'

export interface RecentGame {
  readonly id: string
  readonly variant: string
  readonly score: number
  readonly playedAt: string
}

export interface WindowPlace {
  readonly x: number
  readonly y: number
  readonly width: number
  readonly height: number
  readonly maximized: boolean
}

export interface Desk {
  readonly mode: ModeId
  readonly current: Partial<Record<ModeId, string>>
  /** Of the games that have been put away. A copy of what the index gives, so that start-up need not read that. */
  readonly bests: Bests
  readonly recentGames: readonly RecentGame[]
  readonly recentFiles: readonly string[]
  /** The file that each game came from or was saved to, newest first. A file belongs to one game at most. */
  readonly savedTo: readonly { readonly id: string; readonly path: string }[]
  /** So that deleting a game does not make its seed a first attempt again. */
  readonly deletedSeeds: readonly number[]
  readonly window: WindowPlace | null
}

const pixels = whole(-100_000, 100_000)

export const SETTINGS_FILE: KeptFileKind<Settings> = {
  name: 'settings.json',
  schemas: SETTING_SCHEMAS,
  defaults: DEFAULT_SETTINGS,
  damaged: 'Your settings were damaged. Those that could not be read are back at their defaults.',
}

export const DESK_FILE: KeptFileKind<Desk> = {
  name: 'desk.json',
  schemas: {
    mode: oneOf(MODE_IDS),
    current: v.record(v.picklist(MODE_IDS), gameId),
    bests: v.record(v.string(), resultSchema),
    recentGames: v.array(group({ id: gameId, variant: v.string(), score: count, playedAt: timestamp })),
    recentFiles: v.array(v.string()),
    savedTo: v.array(group({ id: gameId, path: v.string() })),
    deletedSeeds: v.array(count),
    window: v.nullable(group({ x: pixels, y: pixels, width: pixels, height: pixels, maximized: flag })),
  },
  defaults: {
    mode: '1024',
    current: {},
    bests: {},
    recentGames: [],
    recentFiles: [],
    savedTo: [],
    deletedSeeds: [],
    window: null,
  },
  damaged: 'The note of where you left off was damaged, and has been rebuilt from your games.',
}
