// The store's one way to the disk. Files are written one at a time, and a newer job for a file takes an older one's
// place. A job that fails is tried again, so nothing handed over is ever dropped, and it holds up no other file.

import { existsSync, mkdirSync, rmSync } from 'node:fs'
import { copyFile, mkdir, rename, rm } from 'node:fs/promises'
import { dirname } from 'node:path'
import type { Notice } from '../../shared/ipc'
import { say } from '../../shared/i18n/say'
import { describeError } from '../files/describe-error'
import { writeAtomically, writeAtomicallyNow } from './write-atomically'

/** Well short of the 250 ms that a kill may cost, since a busy machine needs the rest. */
const PACE = { everyMs: 50, syncsFolder: true }
/** There each sync empties the whole drive's cache, which also makes the renames before it safe. */
const MAC_PACE = { everyMs: 125, syncsFolder: false }
const RETRY_EVERY_MS = 2000
const FLUSH_ROUNDS = 3

export interface Job {
  /** Asked for only when its turn comes, so a write that is overtaken costs nothing. Null removes the file. */
  readonly text: (() => string) | null
  /** For a file that names others: a kill must not find it there before them. */
  readonly goesLast?: boolean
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
  readonly #notify: (notice: Notice) => void
  readonly #onFolderMade: (() => void) | undefined
  #running: Promise<void> | undefined
  #cooldown: NodeJS.Timeout | undefined
  #retry: NodeJS.Timeout | undefined
  #trouble: string | undefined
  #isStopped = false

  constructor(notify: (notice: Notice) => void, onFolderMade?: () => void) {
    this.#notify = notify
    this.#onFolderMade = onFolderMade
  }

  /** Why the disk is refusing, while it is. */
  get trouble(): string | undefined {
    return this.#trouble
  }

  queue(path: string, job: Job): void {
    this.#jobs.set(path, job)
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
    for (let round = 0; round < (this.#trouble ? 1 : FLUSH_ROUNDS) && this.#jobs.size > 0; round++) await this.#run()
  }

  /**
   * For when the process may be ended as soon as this returns. The jobs stay in the queue: if it lives on, a write that
   * was under way may yet put older text in their place. Returns whether no write failed.
   */
  flushNow(): boolean {
    let isWritten = true
    for (const [path, job] of this.#inOrder()) {
      try {
        if (this.#asides.has(path) || job.mayGoAhead?.() === false) continue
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
    return [...this.#jobs].toSorted(([, a], [, b]) => Number(a.goesLast ?? false) - Number(b.goesLast ?? false))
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
    const batch = this.#inOrder()
    let cause: string | undefined
    for (const [path, job] of batch) {
      await this.#carryOut(path, job).catch((error: unknown) => (cause ??= describeError(error, 'write')))
    }
    this.#report(cause)
    this.#running = undefined
    if (this.#isStopped) return
    const wait = Math.max(0, this.#pace.everyMs - (performance.now() - began))
    this.#cooldown = setTimeout(() => this.#goOn(new Set(batch.map(([, job]) => job))), wait)
  }

  /** Anything new goes at once, so that one file that keeps failing does not slow the storing of the others. */
  #goOn(tried: ReadonlySet<Job>): void {
    this.#cooldown = undefined
    if ([...this.#jobs.values()].some((job) => !tried.has(job))) void this.#run()
    else if (this.#jobs.size > 0) this.#retry = setTimeout(() => void this.#run(), RETRY_EVERY_MS)
  }

  async #carryOut(path: string, job: Job): Promise<void> {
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
    if (job.mayGoAhead?.() ?? true) {
      await (job.text ? writeAtomically(path, job.text(), this.#pace) : rm(path, { force: true }))
      job.onWritten?.()
    }
    if (this.#jobs.get(path) === job) this.#jobs.delete(path)
    job.onDone?.()
  }

  #report(cause: string | undefined): void {
    if (cause && !this.#trouble) {
      const text = say('store.failing', { cause })
      this.#notify({ text, problem: true, offer: 'saveAs', topic: 'storing' })
    }
    if (!cause && this.#trouble) this.#notify({ text: say('store.working'), topic: 'storing' })
    this.#trouble = cause
  }
}
