// Reads learning.json and puzzles.json, in which the second release kept all of Learn.

import { InputError } from '../../../shared/base/input-error'
import { asRecord } from '../../../shared/base/schema'
import { RECORD_ID } from '../../../shared/learn/learned'
import { listPuzzles, SCHEDULE_SCHEMA, type Study, STUDY_SCHEMA, type TriedPuzzle } from '../../../shared/learn/study'
import { readJson } from '../../../shared/save/json'
import { readText } from '../../disk/read'
import { salvage } from '../data-folder'
import * as v from 'valibot'

/** Also matches a sync service's conflict copies, such as "puzzles (conflicted copy).json". */
export const OLD_FILE = /^(?:learning|puzzles)\b.*\.json$/
/** With every study that was ever kept, puzzles.json has about three million characters. */
const USUAL_LENGTH = 8_000_000
const STUDY_END = '\n    }'

export interface OldFile {
  readonly isDamaged: boolean
  readonly lessons: readonly string[]
  readonly skills: Readonly<Record<string, number>>
  readonly studies: readonly Study[]
  readonly tried: readonly TriedPuzzle[]
}

const lessonsSchema = v.optional(v.array(RECORD_ID), [])
const skillsSchema = v.optional(v.record(RECORD_ID, v.pipe(v.number(), v.finite())), {})
const studiesSchema = v.optional(v.array(v.unknown()), [])
const cardsSchema = v.object({ puzzles: v.array(v.object({ card: v.nullable(SCHEDULE_SCHEMA) })) })

/** Finds each study by the indent that it was written with, so that damage costs only the studies that it touches. */
function splitStudies(damaged: string): Record<string, unknown> {
  const studies = damaged.split(/^ {4}(?=\{)/m).flatMap((text): unknown[] => {
    try {
      return [JSON.parse(text.slice(0, text.indexOf(STUDY_END) + STUDY_END.length))]
    } catch {
      return []
    }
  })
  return { studies }
}

/** Throws if the system will not let the file be read. */
export function* readOldFile(path: string): Generator<void, OldFile> {
  let isDamaged = false
  const parse = <S extends v.GenericSchema>(schema: S, value: unknown): v.InferOutput<S> | undefined => {
    const parsed = v.safeParse(schema, value)
    isDamaged ||= !parsed.success
    return parsed.success ? parsed.output : undefined
  }
  let content: Readonly<Record<string, unknown>>
  try {
    content = asRecord(readJson(readText(path), USUAL_LENGTH))
  } catch (error) {
    if (!(error instanceof InputError)) throw error
    isDamaged = true
    content = { ...salvage(path), ...salvage(path, splitStudies) }
  }
  const studies: Study[] = []
  const tried: TriedPuzzle[] = []
  for (const given of parse(studiesSchema, content['studies']) ?? []) {
    const [study, cards] = [parse(STUDY_SCHEMA, given), parse(cardsSchema, given)]
    if (!study) continue
    studies.push(study)
    for (const [index, puzzle] of listPuzzles({ studies: [study], tried: [] }).entries()) {
      const schedule = cards?.puzzles[index]?.card
      if (schedule) tried.push({ ...puzzle, schedule })
    }
    yield
  }
  const lessons = parse(lessonsSchema, content['lessons']) ?? []
  const skills = parse(skillsSchema, content['drills']) ?? {}
  return { lessons, skills, studies, tried, isDamaged }
}
