// A mutated file of puzzles, lessons or settings is set aside, or all that was read from it can be used.

import { deepStrictEqual, ok } from 'node:assert/strict'
import type { Rng } from '../../src/shared/engine'
import { poseBucketPuzzle } from '../../src/shared/learn/bucket/pose'
import { mineBucketGame } from '../../src/shared/learn/bucket/puzzles'
import { simulatedBucketGame } from '../../src/shared/learn/bucket/simulated'
import { LEARNED_SCHEMAS, NOTHING_LEARNED } from '../../src/shared/learn/learned'
import { repliesTo } from '../../src/shared/learn/merge/pose'
import { runToEnd } from '../../src/shared/learn/mining'
import { findWeaknesses } from '../../src/shared/learn/progress'
import { nextSchedule, listPuzzles, dailySet } from '../../src/shared/learn/schedule'
import { STUDIES_SCHEMAS, type Study } from '../../src/shared/learn/study'
import { readJson } from '../../src/shared/save/json'
import { type FieldSchemas, readFields } from '../../src/shared/base/schema'
import { SETTING_SCHEMAS } from '../../src/shared/settings/schema'
import { DEFAULT_SETTINGS } from '../../src/shared/settings/settings'
import { models } from '../shared/ai/merge/support'
import { puzzle, study } from '../shared/learn/studies'
import type { Fuzzer } from './fuzzer'
import { mutateJson } from './mutations'

const TODAY = '2026-03-09'
/** Posing a puzzle costs a hundred times what reading it does. */
const POSED_ONE_IN = 20

function fileOf<T extends object>(schemas: FieldSchemas<T>, defaults: T, samples: T[]): Fuzzer<T> {
  const read = (text: string) => {
    const { fields, bad } = readFields(schemas, defaults, readJson(text))
    return bad.length === 0 ? fields : undefined
  }
  return {
    samples: samples.map((sample) => JSON.stringify(sample)),
    mutate: mutateJson,
    read,
    use: (fields) => deepStrictEqual(JSON.stringify(read(JSON.stringify(fields))), JSON.stringify(fields)),
  }
}

const tried = { card: nextSchedule(null, true, '2026-03-01') }
const mined = runToEnd(mineBucketGame(simulatedBucketGame(1)))
const puzzlesFile = fileOf<{ studies: readonly Study[] }>(STUDIES_SCHEMAS, { studies: [] }, [
  { studies: [study({ mistakes: { 'leaves-corner': { count: 2, cost: 0.3 } }, puzzles: [puzzle(tried)] })] },
  { studies: [study({ mode: 'bucket', ...mined, puzzles: [{ ...mined.puzzles[0]!, ...tried }] })] },
])

function practise({ studies }: { studies: readonly Study[] }, rng: Rng): void {
  findWeaknesses(studies, (kind) => kind)
  dailySet(TODAY, listPuzzles(studies))
  for (const entry of listPuzzles(studies)) {
    const puzzles = [{ ...entry.puzzle, card: nextSchedule(entry.puzzle.card, rng.below(2) === 0, TODAY) }]
    const after = { studies: [{ ...entry.study, puzzles }] }
    ok(puzzlesFile.read(JSON.stringify(after)), 'it can be stored after a try')
    if (rng.below(POSED_ONE_IN) > 0) continue
    if (entry.study.mode === '1024') repliesTo(entry.puzzle, rng.below(8), models)
    else poseBucketPuzzle(entry.puzzle, rng.below(2))
  }
}

export const PUZZLE_FILES: typeof puzzlesFile = { ...puzzlesFile, use: practise }

export const LEARNING_FILES = fileOf(LEARNED_SCHEMAS, NOTHING_LEARNED, [
  { lessons: ['slide', 'corner'], drills: { tki: 2, 'perfect-clears': 4 } },
])

export const SETTINGS_FILES = fileOf(SETTING_SCHEMAS, DEFAULT_SETTINGS, [
  { ...DEFAULT_SETTINGS, shapeColours: { T: '#aa00ff' }, padButtons: { bucket: { hold: ['Button4'] } } },
])
