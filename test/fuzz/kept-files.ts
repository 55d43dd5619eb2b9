// A mutated file of puzzles, drills or settings is set aside, or all that was read from it can be used.

import { deepStrictEqual, ok } from 'node:assert/strict'
import { type FieldSchemas, readFields } from '../../src/shared/base/schema'
import type { Rng } from '../../src/shared/engine'
import { poseBucketPuzzle } from '../../src/shared/learn/bucket/pose'
import { judgeForMining, mineBucketGame } from '../../src/shared/learn/bucket/puzzles'
import { simulatedBucketGame } from '../../src/shared/learn/bucket/simulated'
import { dailySet } from '../../src/shared/learn/due'
import { LEARN_CHANGE_SCHEMA, type LearnChange } from '../../src/shared/learn/learned'
import { repliesTo } from '../../src/shared/learn/merge/pose'
import { runToEnd } from '../../src/shared/learn/mining'
import { findHabits } from '../../src/shared/learn/progress'
import { nextSchedule } from '../../src/shared/learn/schedule'
import { listPuzzles } from '../../src/shared/learn/study'
import { readJson } from '../../src/shared/save/json'
import { SETTING_SCHEMAS } from '../../src/shared/settings/schema'
import { DEFAULT_SETTINGS } from '../../src/shared/settings/settings'
import { models } from '../shared/ai/merge/support'
import { study, tried } from '../shared/learn/studies'
import type { Fuzzer } from './fuzzer'
import { mutateJson } from './mutations'
import * as v from 'valibot'

const TODAY = '2026-03-09'
/** Posing a puzzle costs a hundred times what reading it does. */
const POSED_ONE_IN = 20

function createFileFuzzer<T extends object>(schemas: FieldSchemas<T>, defaults: T, samples: T[]): Fuzzer<T> {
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

/** A record's file is read with the same schema as the change that made it. */
function recordFuzzer(samples: LearnChange[]): Fuzzer<LearnChange> {
  const read = (text: string) => {
    const parsed = v.safeParse(LEARN_CHANGE_SCHEMA, readJson(text))
    return parsed.success ? parsed.output : undefined
  }
  return { samples: samples.map((sample) => JSON.stringify(sample)), mutate: mutateJson, read, use: practise }
}

function practise(change: LearnChange, rng: Rng): void {
  const isStorable = (next: LearnChange) => ok(v.is(LEARN_CHANGE_SCHEMA, next), 'it can be stored again')
  isStorable(change)
  if (change.type === 'drill') {
    const schedule = nextSchedule(change.progress.schedule, rng.below(2) === 0, TODAY)
    isStorable({ ...change, progress: { ...change.progress, schedule } })
  }
  const studies = change.type === 'study' ? [change.study] : []
  const puzzles = listPuzzles({ studies, tried: change.type === 'puzzle' ? [change.tried] : [] })
  findHabits(studies, [])
  dailySet(TODAY, puzzles)
  for (const one of puzzles) {
    isStorable({ type: 'puzzle', tried: { ...one, schedule: nextSchedule(one.schedule, rng.below(2) === 0, TODAY) } })
    if (rng.below(POSED_ONE_IN) > 0) continue
    if (one.mode === '1024') repliesTo(one.puzzle, rng.below(8), models)
    else poseBucketPuzzle(one.puzzle, rng.below(2))
  }
}

const mined = runToEnd(mineBucketGame(judgeForMining(simulatedBucketGame(1))))

export const PUZZLE_FILES = recordFuzzer([
  { type: 'study', study: study({ mistakes: { 'leaves-corner': { count: 2, cost: 0.3 } } }) },
  { type: 'study', study: study({ mode: 'bucket', ...mined, puzzles: mined.puzzles.slice(0, 1) }) },
  { type: 'puzzle', tried: tried() },
  { type: 'puzzle', tried: tried({ mode: 'bucket', puzzle: mined.puzzles[0]! }) },
])

export const LEARNING_FILES = recordFuzzer([
  { type: 'drill', id: 'tki', progress: { skill: 2, schedule: tried().schedule } },
  { type: 'opener', id: 'mine', opener: { name: 'Mine', fumen: 'v115@vhAAgH', isMirrored: true } },
])

export const SETTINGS_FILES = createFileFuzzer(SETTING_SCHEMAS, DEFAULT_SETTINGS, [
  { ...DEFAULT_SETTINGS, shapeColours: { T: '#aa00ff' }, padButtons: { bucket: { hold: ['Button4'] } } },
])
