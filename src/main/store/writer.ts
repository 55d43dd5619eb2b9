// The store's one way to the disk. Jobs run one at a time and in order, and a newer job for the same file takes an
// older one's place. A job that fails stays first in line and is tried again, so nothing handed over is ever dropped.

import { mkdir } from 'node:fs/promises'
import { dirname } from 'node:path'
import type { Notice } from '../../shared/ipc'
import { causeOf } from '../disk/causes'
import { writeAtomically } from '../disk/write-atomically'

const WRITE_EVERY_MS = 100
const RETRY_EVERY_MS = 2000

export class Writer {
  readonly #jobs = new Map<string, () => Promise<void>>()
  readonly #notify: (notice: Notice) => void
  #running: Promise<void> | undefined
  #cooldown: NodeJS.Timeout | undefined
  #trouble: string | undefined

  constructor(notify: (notice: Notice) => void) {
    this.#notify = notify
  }

  /** Why the disk is refusing, while it is. */
  get trouble(): string | undefined {
    return this.#trouble
  }

  queue(key: string, job: () => Promise<void>): void {
    this.#jobs.delete(key)
    this.#jobs.set(key, job)
    if (!this.#cooldown) void this.#run()
  }

  /** `text` is asked for only when its turn comes, so a write that is overtaken costs nothing. */
  write(path: string, text: () => string, onWritten?: () => void): void {
    this.queue(path, async () => {
      await mkdir(dirname(path), { recursive: true })
      await writeAtomically(path, text())
      onWritten?.()
    })
  }

  /** Tries everything that waits, now. */
  async flush(): Promise<void> {
    await this.#running
    if (this.#jobs.size > 0) await this.#run()
  }

  #run(): Promise<void> {
    clearTimeout(this.#cooldown)
    this.#cooldown = undefined
    this.#running ??= this.#drain()
    return this.#running
  }

  async #drain(): Promise<void> {
    const began = performance.now()
    // Lets the caller finish queueing what belongs together.
    await Promise.resolve()
    try {
      for (const key of Array.from(this.#jobs.keys())) {
        const job = this.#jobs.get(key)
        await job?.()
        if (this.#jobs.get(key) === job) this.#jobs.delete(key)
      }
      if (this.#trouble) this.#notify({ text: 'Your games are being stored again.', topic: 'storing' })
      this.#trouble = undefined
    } catch (error) {
      this.#report(causeOf(error, 'write'))
    }
    this.#running = undefined
    const wait = this.#trouble ? RETRY_EVERY_MS : Math.max(0, WRITE_EVERY_MS - (performance.now() - began))
    this.#cooldown = setTimeout(() => {
      this.#cooldown = undefined
      if (this.#jobs.size > 0) void this.#run()
    }, wait)
  }

  #report(cause: string): void {
    if (!this.#trouble) {
      const text = `Your game cannot be stored. ${cause} Play on: Tilefall keeps trying, and you can save a copy elsewhere.`
      this.#notify({ text, problem: true, offer: 'saveAs', topic: 'storing' })
    }
    this.#trouble = cause
  }
}
