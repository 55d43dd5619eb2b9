// The store's one way to the disk. Files are written one at a time, and a newer job for a file takes an older one's
// place. A job that fails is tried again, so nothing handed over is ever dropped, and it holds up no other file.

import { existsSync, mkdirSync, rmSync } from 'node:fs'
import { copyFile, mkdir, rename, rm } from 'node:fs/promises'
import { dirname } from 'node:path'
import { errorCode } from './read'
import { writeAtomically, writeAtomicallyNow } from './write-atomically'

/** Well short of the 250 ms that a kill may cost, since a busy machine needs the rest. */
const PACE = { everyMs: 50, syncsFolder: true }
/** There each sync empties the whole drive's cache, which also makes the renames before it safe. */
const MAC_PACE = { everyMs: 125, syncsFolder: false }
const RETRY_EVERY_MS = 2000
const FLUSH_ROUNDS = 3

const PRIORITIES = [undefined, 'last', 'idle'] as const

export type WriterReport =
  | { readonly type: 'writeFailed'; readonly error: unknown }
  | { readonly type: 'writeRecovered' }

export interface Job {
  /** Asked for only when its turn comes, so a write that is overtaken costs nothing. Null removes the file. */
  readonly text: (() => string) | null
  /**
   * `last` is for a file that names others, since a kill must not find it there before them. `idle` is for bulk work
   * and tidying up, which gives way to every other job.
   */
  readonly priority?: 'last' | 'idle'
  /** Frees space on a full disk, after which the job is tried again at once. */
  readonly makeRoom?: (bytes: number) => Promise<void>
  /** A last look at the file, which can call the job off. */
  readonly mayGoAhead?: () => boolean
  readonly onWritten?: () => void
  /** Also for a job that was called off. */
  readonly onDone?: () => void
}

export class Writer {
  readonly #jobs = new Map<string, Job>()
  /** Where a file must be moved before anything is done in its place. */
  readonly #asides = new Map<string, string>()
  readonly #pace = process.platform === 'darwin' ? MAC_PACE : PACE
  readonly #report: (report: WriterReport) => void
  readonly #onFolderMade: (() => void) | undefined
  #running: Promise<void> | undefined
  #cooldown: NodeJS.Timeout | undefined
  #retry: NodeJS.Timeout | undefined
  #failure: unknown
  /** A job that should not wait for idle ones has come since this batch began. */
  #hasUrgentJob = false
  #isStopped = false

  constructor(report: (report: WriterReport) => void, onFolderMade?: () => void) {
    this.#report = report
    this.#onFolderMade = onFolderMade
  }

  /** The error with which the disk is refusing, or undefined while all is well. */
  get failure(): unknown {
    return this.#failure
  }

  queue(path: string, job: Job): void {
    // Jobs of one priority run in the order in which they were last queued.
    this.#jobs.delete(path)
    this.#jobs.set(path, job)
    this.#hasUrgentJob ||= job.priority !== 'idle'
    if (!this.#cooldown) void this.#run()
  }

  moveAside(path: string, to: string): void {
    this.#asides.set(path, to)
    this.queue(path, this.#jobs.get(path) ?? { text: null })
  }

  /** Tries everything that waits, now. */
  async flush(): Promise<void> {
    await this.#running
    // A job can lead to another, as when it finds that the folder has gone.
    for (let round = 0; round < (this.#failure ? 1 : FLUSH_ROUNDS) && this.#jobs.size > 0; round++) await this.#run()
  }

  /**
   * For when the process may be ended as soon as this returns. The jobs stay in the queue: if it lives on, a write that
   * was under way may yet put older text in their place. Returns whether no write failed.
   */
  flushNow(): boolean {
    let isWritten = true
    for (const [path, job] of this.#inOrder()) {
      try {
        if (job.mayGoAhead?.() === false || this.#asides.has(path)) continue
        mkdirSync(dirname(path), { recursive: true })
        if (job.text) writeAtomicallyNow(path, job.text())
        else rmSync(path, { force: true })
        job.onWritten?.()
      } catch (error) {
        console.error(error)
        isWritten = false
      }
    }
    return isWritten
  }

  /** For when the app is ending: a write begun now could only leave a draft behind. */
  stop(): void {
    this.#isStopped = true
    clearTimeout(this.#cooldown)
    clearTimeout(this.#retry)
  }

  #inOrder(): [path: string, job: Job][] {
    return [...this.#jobs].toSorted(([, a], [, b]) => PRIORITIES.indexOf(a.priority) - PRIORITIES.indexOf(b.priority))
  }

  #run(): Promise<void> {
    if (this.#isStopped) return Promise.resolve()
    clearTimeout(this.#cooldown)
    clearTimeout(this.#retry)
    this.#cooldown = undefined
    this.#running ??= this.#drain()
    return this.#running
  }

  async #drain(): Promise<void> {
    const began = performance.now()
    // Lets the caller finish queueing what belongs together.
    await Promise.resolve()
    this.#hasUrgentJob = false
    const tried = new Set<Job>()
    let failure: unknown
    for (const [path, job] of this.#inOrder()) {
      if (job.priority === 'idle' && (this.#hasUrgentJob || this.#isStopped)) break
      tried.add(job)
      await this.#runJobOrMakeRoom(path, job).catch((error: unknown) => (failure ??= error))
    }
    if (failure && !this.#failure) this.#report({ type: 'writeFailed', error: failure })
    if (!failure && this.#failure) this.#report({ type: 'writeRecovered' })
    this.#failure = failure
    this.#running = undefined
    if (this.#isStopped) return
    const wait = Math.max(0, this.#pace.everyMs - (performance.now() - began))
    this.#cooldown = setTimeout(() => this.#scheduleNext(tried), wait)
  }

  /** Anything new goes at once, so that one file that keeps failing does not slow the storing of the others. */
  #scheduleNext(tried: ReadonlySet<Job>): void {
    this.#cooldown = undefined
    if ([...this.#jobs.values()].some((job) => !tried.has(job))) void this.#run()
    else if (this.#jobs.size > 0) this.#retry = setTimeout(() => void this.#run(), RETRY_EVERY_MS)
  }

  async #runJobOrMakeRoom(path: string, job: Job): Promise<void> {
    try {
      await this.#runJob(path, job)
    } catch (error) {
      if (!job.makeRoom || !job.text || !['ENOSPC', 'EDQUOT'].includes(errorCode(error) ?? '')) throw error
      await job.makeRoom(Buffer.byteLength(job.text()))
      await this.#runJob(path, job)
    }
  }

  async #runJob(path: string, job: Job): Promise<void> {
    const aside = this.#asides.get(path)
    if (aside) {
      // Copied where it can be, so that a kill never finds the file's own place empty.
      await copyFile(path, aside)
        .catch(() => rename(path, aside))
        .catch((error: unknown) => {
          // The code cannot tell: Windows gives the same for a missing file and for a blocked way to the new name.
          if (existsSync(path)) throw error
        })
      this.#asides.delete(path)
    }
    if (job.text && (await mkdir(dirname(path), { recursive: true }))) this.#onFolderMade?.()
    // The last look may find the file damaged, and then it must be moved aside first.
    if ((job.mayGoAhead?.() ?? true) && !this.#asides.has(path)) {
      await (job.text ? writeAtomically(path, job.text(), this.#pace) : rm(path, { force: true }))
      job.onWritten?.()
    }
    if (this.#jobs.get(path) === job) this.#jobs.delete(path)
    job.onDone?.()
  }
}
