// A folder of small records, one file each, that two computers can share. Of two versions of a record the one changed
// later wins, whichever file holds it and in whatever order they arrive. So conflict copies merge by themselves.

import { join } from 'node:path'
import { InputError } from '../../shared/base/input-error'
import { asRecord, objectOf, type Schema } from '../../shared/base/schema'
import { RECORD_ID } from '../../shared/learn/learned'
import { readJson } from '../../shared/save/json'
import { timestamp } from '../../shared/save/timestamp'
import { fileStamp, isMissing, listFolder, readText } from '../disk/read'
import { ASIDE_ENDING, type DataFolder, type FileKind } from './data-folder'
import * as v from 'valibot'

/** A record with a higher format is from a later release, and is left as it is. */
const RECORD_FORMAT = 1

export interface StoredRecord<T> {
  readonly id: string
  readonly changedAt: string
  /** Null for a deleted record. Its file stays, so that an older copy cannot bring it back. */
  readonly value: T | null
}

export interface RecordFolderSpec<T> {
  readonly path: string
  readonly extension: string
  readonly schema: Schema<T>
  readonly holds: FileKind
}

/** At equal times the content decides, so that every computer chooses the same version. */
function compareVersions<T>(a: StoredRecord<T>, b: StoredRecord<T>): number {
  const [first, second] = [a, b].map(({ changedAt, value }) => changedAt + JSON.stringify(value)) as [string, string]
  return Number(first > second) - Number(first < second)
}

export class RecordFolder<T> {
  readonly #folder: DataFolder
  readonly #spec: RecordFolderSpec<T>
  readonly #schema: Schema<StoredRecord<T>>
  readonly #records = new Map<string, StoredRecord<T>>()
  /** The ids of the records whose own file is missing or out of date. */
  readonly #unwritten = new Set<string>()
  readonly #changedHere = new Set<string>()
  /** Each file as it was when last read or written, by name. One that could not be read is never replaced. */
  readonly #files = new Map<string, { stamp: string | undefined; isUnreadable?: boolean }>()

  constructor(folder: DataFolder, spec: RecordFolderSpec<T>) {
    this.#folder = folder
    this.#spec = spec
    this.#schema = objectOf({ id: RECORD_ID, changedAt: timestamp, value: v.nullable(spec.schema) })
  }

  get hasUnwritten(): boolean {
    return this.#unwritten.size > 0
  }

  /** Whether a change by the player is only in memory. */
  get hasUnwrittenChange(): boolean {
    return [...this.#changedHere].some((id) => this.#unwritten.has(id))
  }

  get(id: string): StoredRecord<T> | undefined {
    return this.#records.get(id)
  }

  /** The records that are not deleted, in the order of their ids. */
  entries(): [id: string, value: T][] {
    return [...this.#records.keys()].sort().flatMap((id) => {
      const { value } = this.#records.get(id)!
      return value === null ? [] : [[id, value]]
    })
  }

  /** Reads every file that is new or has changed, and stores again any record whose file has gone. */
  *refresh(): Generator<void, void> {
    for (const name of listFolder(this.#spec.path)) {
      // Hidden files are other programs' drafts and notes.
      if (!name.startsWith('.') && name.replace(ASIDE_ENDING, '').endsWith(this.#spec.extension)) yield this.#read(name)
    }
    this.storeMissing()
  }

  /** Reads one record's own file, if that is new or has changed. */
  load(id: string): void {
    this.#read(id + this.#spec.extension)
  }

  /** Stores again each record whose file has gone, and each change made here that an older version has overwritten. */
  storeMissing(): void {
    if (this.#records.size === 0) return
    for (const id of this.#changedHere) this.load(id)
    const names = new Set(listFolder(this.#spec.path))
    for (const id of this.#records.keys()) {
      if (!names.has(id + this.#spec.extension) && !this.#unwritten.has(id)) this.#write(id)
    }
  }

  /** A change by the player. It replaces the version that is here, even if that is dated later by a clock that is wrong. */
  set(id: string, value: T | null): void {
    this.load(id)
    this.#changedHere.add(id)
    const last = Date.parse(this.#records.get(id)?.changedAt ?? '') || 0
    const changedAt = new Date(Math.max(Date.now(), last + 1)).toJSON()
    this.#records.set(id, v.parse(this.#schema, { id, changedAt, value }))
    this.#write(id, true)
  }

  /** Takes a version from somewhere else, if it is the latest. */
  merge(record: StoredRecord<T>): void {
    const known = this.#records.get(record.id)
    if (known && compareVersions(record, known) <= 0) return
    this.#records.set(record.id, record)
    this.#write(record.id)
  }

  /** Removes a record without a trace. It is for records that every computer drops by the same rule. */
  drop(id: string): void {
    const name = id + this.#spec.extension
    this.#records.delete(id)
    this.#unwritten.delete(id)
    this.#changedHere.delete(id)
    this.#files.delete(name)
    this.#folder.writer.queue(this.#path(name), { text: null, priority: 'idle' })
  }

  #path(name: string): string {
    return join(this.#spec.path, name)
  }

  /** Returns the file's record. Throws an `InputError` for a damaged file, and for one from a later release. */
  #parse(path: string): StoredRecord<T> {
    const content = readJson(readText(path))
    if (Number(asRecord(content)['format']) > RECORD_FORMAT) throw new InputError('newer-format')
    const parsed = v.safeParse(this.#schema, content)
    if (!parsed.success) throw new InputError('wrong-value')
    return parsed.output
  }

  #read(name: string): void {
    const path = this.#path(name)
    const stamp = fileStamp(path)
    if (stamp === undefined) this.#files.delete(name)
    if (stamp === this.#files.get(name)?.stamp) return
    this.#files.set(name, { stamp })
    try {
      const record = this.#parse(path)
      if (name === record.id + this.#spec.extension) this.#takeOwnFile(record)
      else this.#takeCopy(record, name, stamp)
    } catch (error) {
      if (!isMissing(error) && !ASIDE_ENDING.test(name)) this.#handleBadFile(name, stamp, error)
    }
  }

  #takeOwnFile(record: StoredRecord<T>): void {
    const known = this.#records.get(record.id)
    if (known && compareVersions(record, known) < 0) {
      if (!this.#unwritten.has(record.id)) this.#write(record.id)
    } else {
      this.#records.set(record.id, record)
      this.#unwritten.delete(record.id)
    }
  }

  /** The copy is removed only once the record's own file is up to date. */
  #takeCopy(record: StoredRecord<T>, name: string, stamp: string | undefined): void {
    const path = this.#path(name)
    this.merge(record)
    this.#files.delete(name)
    this.#folder.writer.queue(path, {
      text: null,
      priority: 'idle',
      mayGoAhead: () => !this.#unwritten.has(record.id) && fileStamp(path) === stamp,
    })
  }

  #handleBadFile(name: string, stamp: string | undefined, error: unknown): void {
    const { holds, extension } = this.#spec
    if (error instanceof InputError && error.kind !== 'newer-format') {
      this.#folder.reportDamage(this.#path(name), holds)
      const id = name.slice(0, -extension.length)
      if (this.#records.has(id)) this.#write(id)
    } else {
      this.#files.set(name, { stamp, isUnreadable: true })
      this.#folder.report({ type: 'unreadable', what: holds, error })
    }
  }

  #write(id: string, isFromPlayer = false): void {
    const name = id + this.#spec.extension
    let written: StoredRecord<T> | undefined
    this.#unwritten.add(id)
    this.#folder.writer.queue(this.#path(name), {
      ...(isFromPlayer ? { makeRoom: this.#folder.makeRoom } : { priority: 'idle' }),
      mayGoAhead: () => {
        // Another computer's version may have arrived meanwhile.
        if (this.#unwritten.has(id)) this.#read(name)
        return this.#unwritten.has(id) && !this.#files.get(name)?.isUnreadable
      },
      text: () => `${JSON.stringify({ format: RECORD_FORMAT, ...(written = this.#records.get(id)) })}\n`,
      onWritten: () => {
        this.#files.set(name, { stamp: fileStamp(this.#path(name)) })
        if (this.#records.get(id) === written) this.#unwritten.delete(id)
      },
    })
  }
}
