// Where the player left off, which the data folder keeps in desk.json.

import { count, flag, gameId, integer, objectOf, oneOf, type Schema } from '../../shared/base/schema'
import { MODE_IDS, type ModeId } from '../../shared/engine'
import type { UnplayedEdit } from '../../shared/ipc'
import type { Bests } from '../../shared/records/bests'
import { resultSchema } from '../../shared/save/read-game'
import { timestamp } from '../../shared/save/timestamp'
import type { JsonFileSpec } from './json-file'
import * as v from 'valibot'

export interface RecentGame {
  readonly id: string
  readonly variant: string
  readonly score: number
  readonly playedAt: string
  /** For an unfinished race, how many attempts in a row it stands for. Otherwise 0. */
  readonly attempts: number
  /** In a match, the right player's rounds. */
  readonly opponentScore: number | null
}

export interface FileLink {
  readonly id: string
  readonly path: string
  /** Of the file's text. The first release kept none. */
  readonly digest: string | null
}

export interface WindowPlace {
  readonly x: number
  readonly y: number
  readonly width: number
  readonly height: number
  readonly maximized: boolean
}

export interface AppState {
  readonly mode: ModeId
  readonly current: Partial<Record<ModeId, string>>
  /** The revision of the summaries that `bests` and `recentGames` come from, or 0 while they are out of date. */
  readonly revision: number
  /** Of the games that have been put away. A copy of what the index gives, so that start-up need not read that. */
  readonly bests: Bests
  readonly recentGames: readonly RecentGame[]
  readonly recentFiles: readonly string[]
  /** The file that each game came from or was saved to, newest first. A file belongs to one game at most. */
  readonly savedTo: readonly FileLink[]
  /** The folder that a Save is writing to, where a kill would leave a draft. */
  readonly savingIn: string | null
  /** The seeds of games that were deleted before each deletion had a note of its own. */
  readonly deletedSeeds: readonly number[]
  readonly edits: Partial<Record<ModeId, UnplayedEdit | null>>
  readonly window: WindowPlace | null
}

const pixels = integer(-100_000, 100_000)

const MAX_EDIT_LENGTH = 20_000

export const editSchema: Schema<UnplayedEdit | null> = v.nullable(
  v.pipe(
    v.object({ basis: v.unknown(), value: v.unknown() }),
    v.check((edit) => JSON.stringify(edit).length <= MAX_EDIT_LENGTH),
  ),
)

export const STATE_FILE: JsonFileSpec<AppState> = {
  name: 'desk.json',
  schemas: {
    mode: oneOf(MODE_IDS),
    current: v.record(v.picklist(MODE_IDS), gameId),
    revision: count,
    bests: v.record(v.string(), resultSchema),
    recentGames: v.array(
      objectOf({
        id: gameId,
        variant: v.string(),
        score: count,
        playedAt: timestamp,
        attempts: v.optional(count, 0),
        opponentScore: v.nullish(count, null),
      }),
    ),
    recentFiles: v.array(v.string()),
    savedTo: v.array(objectOf({ id: gameId, path: v.string(), digest: v.nullish(v.string(), null) })),
    savingIn: v.nullable(v.string()),
    deletedSeeds: v.array(count),
    edits: v.record(v.picklist(MODE_IDS), editSchema),
    window: v.nullable(objectOf({ x: pixels, y: pixels, width: pixels, height: pixels, maximized: flag })),
  },
  defaults: {
    mode: '1024',
    current: {},
    revision: 1,
    bests: {},
    recentGames: [],
    recentFiles: [],
    savedTo: [],
    savingIn: null,
    deletedSeeds: [],
    edits: {},
    window: null,
  },
  holds: 'state',
}
