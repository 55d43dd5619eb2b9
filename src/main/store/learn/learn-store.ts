// What Learn keeps, in the folder "learn". Nothing is read until the page asks, so the first paint does not wait.

import { createQueue } from '../../../shared/base/queue'
import type { Schema } from '../../../shared/base/schema'
import {
  DAY,
  DRILL_SCHEMA,
  type DrillProgress,
  type KeptOpener,
  type LearnChange,
  type Learned,
  OPENER_SCHEMA,
  RECORD_ID,
} from '../../../shared/learn/learned'
import {
  newestStudies,
  puzzleId,
  type StoredPuzzles,
  type Study,
  STUDY_SCHEMA,
  TRIED_SCHEMA,
  type TriedPuzzle,
} from '../../../shared/learn/study'
import { type Plan, planDay, type PlanInput } from '../../../shared/learn/today/plan'
import { runInChunks } from '../../disk/chunks'
import { fileStamp, isMissing, listFolder } from '../../disk/read'
import type { DataFolder } from '../data-folder'
import type { StoredGames } from '../games/stored-games'
import { RecordFolder } from '../record-folder'
import { NameFolder } from './name-folder'
import { OLD_FILE, type OldFile, readOldFile } from './old-files'

export const LEARN_FOLDERS = ['lessons', 'days', 'plans', 'drills', 'openers', 'studies', 'puzzles'] as const
/** The old files have no times of change, so their records are older than any made since. */
const LONG_AGO = new Date(0).toJSON()

export class LearnStore {
  readonly #folder: DataFolder
  readonly #games: StoredGames
  readonly #lessons: NameFolder
  readonly #days: NameFolder
  readonly #notes: NameFolder
  readonly #drills: RecordFolder<DrillProgress>
  readonly #openers: RecordFolder<KeptOpener>
  readonly #studies: RecordFolder<Study>
  readonly #puzzles: RecordFolder<TriedPuzzle>
  /** The stamp of each old file that has been taken in. */
  readonly #oldFiles = new Map<string, string | undefined>()
  readonly #enqueue = createQueue()

  constructor(folder: DataFolder, games: StoredGames) {
    const path = (name: (typeof LEARN_FOLDERS)[number]): string => folder.path('learn', name)
    const records = <T>(name: (typeof LEARN_FOLDERS)[number], schema: Schema<T>): RecordFolder<T> =>
      new RecordFolder(folder, { path: path(name), extension: '.json', schema, holds: 'learning' })
    this.#folder = folder
    this.#games = games
    this.#lessons = new NameFolder(folder, path('lessons'), RECORD_ID)
    this.#days = new NameFolder(folder, path('days'), DAY)
    this.#notes = new NameFolder(folder, path('plans'), RECORD_ID)
    this.#drills = records('drills', DRILL_SCHEMA)
    this.#openers = records('openers', OPENER_SCHEMA)
    this.#studies = records('studies', STUDY_SCHEMA)
    this.#puzzles = records('puzzles', TRIED_SCHEMA)
  }

  /** Whether any progress would be lost if Tilefall ended now. */
  get hasUnwritten(): boolean {
    const records = [this.#drills, this.#openers, this.#puzzles]
    return this.#lessons.hasUnwritten || this.#days.hasUnwritten || records.some((part) => part.hasUnwrittenChange)
  }

  async learned(): Promise<Learned> {
    await this.#refresh(this.#drills, this.#openers)
    return {
      lessons: this.#lessons.list(),
      days: this.#days.list(),
      drills: Object.fromEntries(this.#drills.entries()),
      openers: Object.fromEntries(this.#openers.entries()),
    }
  }

  /** A deleted game's puzzles are left out at once. Their files go later, so that the deletion can be undone. */
  async puzzles(): Promise<StoredPuzzles> {
    await this.#refresh(this.#games.deletions, this.#studies, this.#puzzles)
    const ids = new Set(this.#games.ids())
    const studies = newestStudies(this.#studies.entries().map(([, study]) => study))
    const isOver = (game: string): boolean => !ids.has(game) && this.#games.wasDeletedLongAgo(game)
    for (const [id, study] of this.#studies.entries())
      if (!studies.includes(study) || isOver(id)) this.#studies.drop(id)
    for (const [id, { game }] of this.#puzzles.entries()) if (isOver(game)) this.#puzzles.drop(id)
    const tried = this.#puzzles.entries().map(([, puzzle]) => puzzle)
    return {
      studies: studies.filter(({ game, isSimulated }) => isSimulated || ids.has(game)),
      tried: tried.filter(({ game }) => ids.has(game) || !this.#games.deletions.get(game)?.value),
    }
  }

  /** Makes the day's plan, and stores what later plans need to know of it. */
  async plan(given: Pick<PlanInput, 'day' | 'mode' | 'namedGoal' | 'games'>): Promise<Plan> {
    const [learned, puzzles] = await Promise.all([this.learned(), this.puzzles()])
    const { plan, note, newDays } = planDay({ ...given, learned, puzzles, notes: this.#notes.list() })
    if (note) this.#notes.add(note)
    for (const day of newDays) this.#days.add(day)
    return plan
  }

  change(change: LearnChange): void {
    switch (change.type) {
      case 'lesson':
        return this.#lessons.add(change.id)
      case 'day':
        return this.#days.add(change.id)
      case 'note':
        return this.#notes.add(change.id)
      case 'drill':
        return this.#drills.set(change.id, change.progress)
      case 'opener':
        return this.#openers.set(change.id, change.opener)
      case 'study':
        return this.#keepStudy(change.study)
      case 'puzzle':
        return this.#puzzles.set(puzzleId(change.tried), change.tried)
    }
  }

  /** Stores again whatever is in memory and no longer on the disk. Another computer may have dropped studies for room. */
  storeMissing(): void {
    for (const part of [this.#lessons, this.#days, this.#notes, this.#drills, this.#openers, this.#puzzles])
      part.storeMissing()
  }

  /** Of two studies of one game, the one of the game as it was played later wins. */
  #keepStudy(study: Study): void {
    this.#studies.merge({ id: study.game, changedAt: study.playedAt, value: study })
  }

  #refresh(...folders: { refresh(): Generator<void, void> }[]): Promise<void> {
    return this.#enqueue(async () => {
      await runInChunks(this.#takeInOldFiles())
      for (const folder of folders) await runInChunks(folder.refresh())
    })
  }

  /** Each is removed once all that it held is written. A computer with the old release may write another later. */
  *#takeInOldFiles(): Generator<void, void> {
    const names = listFolder(this.#folder.path()).filter((name) => OLD_FILE.test(name))
    const paths = names.map((name) => this.#folder.path(name))
    for (const path of paths) {
      const stamp = fileStamp(path)
      if (this.#oldFiles.get(path) === stamp) continue
      try {
        const file = yield* readOldFile(path)
        yield* this.#merge(file)
        this.#oldFiles.set(path, stamp)
        if (file.isDamaged) this.#folder.reportDamage(path, 'learning')
      } catch (error) {
        if (!isMissing(error)) this.#folder.report({ type: 'unreadable', what: 'learning', error })
      }
    }
    for (const path of paths) {
      const parts = [this.#lessons, this.#days, this.#drills, this.#studies, this.#puzzles]
      const mayGoAhead = (): boolean =>
        !parts.some((part) => part.hasUnwritten) && fileStamp(path) === this.#oldFiles.get(path)
      this.#folder.writer.queue(path, { text: null, priority: 'idle', mayGoAhead })
    }
  }

  *#merge({ lessons, skills, studies, tried }: OldFile): Generator<void, void> {
    for (const id of lessons) yield this.#lessons.add(id)
    for (const day of new Set(tried.map(({ schedule }) => schedule.lastSeen))) yield this.#days.add(day)
    for (const [id, skill] of Object.entries(skills)) {
      this.#drills.merge({ id, changedAt: LONG_AGO, value: { skill, schedule: null } })
    }
    for (const value of studies) yield this.#keepStudy(value)
    for (const value of tried) {
      // Of two reviews on one day, the one that has seen more tries is the later.
      const changedAt = new Date(Date.parse(value.schedule.lastSeen) + value.schedule.reps).toJSON()
      yield this.#puzzles.merge({ id: puzzleId(value), changedAt, value })
    }
  }
}
