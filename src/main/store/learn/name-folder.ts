// A set of names that only grows, kept as empty files. An empty file cannot be damaged, cannot conflict with another
// computer's, and needs no space on a full disk.

import { join } from 'node:path'
import type { Schema } from '../../../shared/base/schema'
import { listFolder } from '../../disk/read'
import type { DataFolder } from '../data-folder'
import * as v from 'valibot'

export class NameFolder {
  readonly #folder: DataFolder
  readonly #path: string
  readonly #schema: Schema<string>
  readonly #names = new Set<string>()
  readonly #unwritten = new Set<string>()

  constructor(folder: DataFolder, path: string, schema: Schema<string>) {
    this.#folder = folder
    this.#path = path
    this.#schema = schema
  }

  get hasUnwritten(): boolean {
    return this.#unwritten.size > 0
  }

  /** Sorted, with any that another computer has added. */
  list(): string[] {
    for (const name of listFolder(this.#path)) if (v.is(this.#schema, name)) this.#names.add(name)
    return [...this.#names].sort()
  }

  add(name: string): void {
    this.#names.add(name)
    this.storeMissing()
  }

  storeMissing(): void {
    if (this.#names.size === 0) return
    const stored = new Set(listFolder(this.#path))
    for (const name of this.#names) {
      if (stored.has(name) || this.#unwritten.has(name)) continue
      this.#unwritten.add(name)
      this.#folder.writer.queue(join(this.#path, name), {
        text: () => '',
        makeRoom: this.#folder.makeRoom,
        onWritten: () => this.#unwritten.delete(name),
      })
    }
  }
}
