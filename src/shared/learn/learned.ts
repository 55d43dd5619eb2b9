// What is kept of a player's lessons and drills.

import * as v from 'valibot'
import { type FieldSchemas, listOf } from '../base/schema'

export interface Learned {
  /** The ids of the lessons that were finished. */
  readonly lessons: readonly string[]
  /** A figure for each drill, such as how often it has gone well. */
  readonly drills: Readonly<Record<string, number>>
}

const MOST_NAMES = 1000
const name = v.pipe(v.string(), v.maxLength(100))

export const NOTHING_LEARNED: Learned = { lessons: [], drills: {} }

export const LEARNED_SCHEMAS: FieldSchemas<Learned> = {
  lessons: listOf(name, MOST_NAMES),
  drills: v.pipe(v.record(name, v.pipe(v.number(), v.finite())), v.maxEntries(MOST_NAMES)),
}
