// What Learn keeps about a player, and the changes that the page can make to it.

import { flag, objectOf, type Schema } from '../base/schema'
import { type Schedule, SCHEDULE_SCHEMA, type Study, STUDY_SCHEMA, TRIED_SCHEMA, type TriedPuzzle } from './study'
import * as v from 'valibot'

export interface DrillProgress {
  readonly skill: number
  /** Null for a drill that was last played before drills had schedules. */
  readonly schedule: Schedule | null
}

/** An opener that the player has kept. Its progress is that of the drill with the same id. */
export interface KeptOpener {
  readonly name: string
  readonly fumen: string
  readonly isMirrored: boolean
}

export interface Learned {
  /** The ids of the finished lessons. */
  readonly lessons: readonly string[]
  /** The days on which the player practised, oldest first, as YYYY-MM-DD. */
  readonly days: readonly string[]
  readonly drills: Readonly<Record<string, DrillProgress>>
  readonly openers: Readonly<Record<string, KeptOpener>>
}

export type LearnChange =
  | { readonly type: 'lesson' | 'day'; readonly id: string }
  /** A note for the daily plans, as `PlanInput` describes it. */
  | { readonly type: 'note'; readonly id: string }
  | { readonly type: 'drill'; readonly id: string; readonly progress: DrillProgress }
  /** Null deletes the opener. */
  | { readonly type: 'opener'; readonly id: string; readonly opener: KeptOpener | null }
  | { readonly type: 'study'; readonly study: Study }
  | { readonly type: 'puzzle'; readonly tried: TriedPuzzle }

export const NOTHING_LEARNED: Learned = { lessons: [], days: [], drills: {}, openers: {} }

/** An id is also a file's name. */
export const RECORD_ID = v.pipe(v.string(), v.regex(/^[\w-]{1,100}$/))
export const DAY = v.pipe(v.string(), v.isoDate())

export const DRILL_SCHEMA: Schema<DrillProgress> = objectOf({
  skill: v.pipe(v.number(), v.finite()),
  schedule: v.nullable(SCHEDULE_SCHEMA),
})

export const OPENER_SCHEMA: Schema<KeptOpener> = objectOf({
  name: v.pipe(v.string(), v.maxLength(100)),
  fumen: v.pipe(v.string(), v.maxLength(200_000)),
  isMirrored: flag,
})

export const LEARN_CHANGE_SCHEMA: Schema<LearnChange> = v.variant('type', [
  v.object({ type: v.literal('lesson'), id: RECORD_ID }),
  v.object({ type: v.literal('note'), id: RECORD_ID }),
  v.object({ type: v.literal('day'), id: DAY }),
  v.object({ type: v.literal('drill'), id: RECORD_ID, progress: DRILL_SCHEMA }),
  v.object({ type: v.literal('opener'), id: RECORD_ID, opener: v.nullable(OPENER_SCHEMA) }),
  v.object({ type: v.literal('study'), study: STUDY_SCHEMA }),
  v.object({ type: v.literal('puzzle'), tried: TRIED_SCHEMA }),
])
