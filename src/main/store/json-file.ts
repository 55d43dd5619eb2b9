// A small JSON file in the data folder. Each field is read by itself, so a bad one resets no other. A field that we
// have not changed keeps whatever a sync service has put there meanwhile.

import { InputError } from '../../shared/base/input-error'
import { type FieldSchemas, readFields } from '../../shared/base/schema'
import { deepEqual } from '../../shared/engine'
import { readJson } from '../../shared/save/json'
import { FORMAT } from '../../shared/save/file-content'
import { fileStamp, isMissing, readText } from '../disk/read'
import { type DataFolder, type FileKind, salvage } from './data-folder'

export interface JsonFileSpec<T> {
  readonly name: string
  readonly schemas: FieldSchemas<T>
  readonly defaults: T
  readonly holds: FileKind
}

export class JsonFile<T extends object> {
  /** The file was there, and all of it could be read. */
  readonly wasWhole: boolean
  readonly #folder: DataFolder
  readonly #spec: JsonFileSpec<T>
  readonly #path: string
  /** The fields that have been given a new value since the app started. */
  readonly #changed: Partial<T> = {}
  #value: T
  /** The fields as the file had them when it was last looked at. */
  #found: T
  #stamp: string | undefined
  #isUnreadable = false

  constructor(folder: DataFolder, spec: JsonFileSpec<T>) {
    this.#folder = folder
    this.#spec = spec
    this.#path = folder.path(spec.name)
    this.#found = spec.defaults
    const state = this.#read()
    this.#value = this.#found
    this.wasWhole = state === 'whole'
    if (state === 'damaged') this.#setAside()
  }

  get value(): T {
    return this.#value
  }

  change(changes: Partial<T>): void {
    for (const key of Object.keys(changes) as (keyof T)[]) {
      if (!deepEqual(changes[key], this.#value[key])) this.#changed[key] = changes[key]
    }
    this.#value = { ...this.#value, ...changes }
    this.#folder.writer.queue(this.#path, {
      priority: 'last',
      mayGoAhead: () => this.#mayReplace(),
      text: () => `${JSON.stringify({ format: FORMAT, ...this.#found, ...this.#changed }, null, 2)}\n`,
      onWritten: () => (this.#stamp = fileStamp(this.#path)),
    })
  }

  /** For when the folder has been removed. */
  storeIfMissing(): void {
    if (this.#stamp !== undefined && fileStamp(this.#path) === undefined) this.change({})
  }

  #mayReplace(): boolean {
    const stamp = fileStamp(this.#path)
    if (stamp === undefined) return true
    if (stamp !== this.#stamp && this.#read() === 'damaged') {
      this.#setAside()
      return false
    }
    return !this.#isUnreadable
  }

  #setAside(): void {
    this.#folder.reportDamage(this.#path, this.#spec.holds)
    this.change({})
  }

  #read(): 'whole' | 'missing' | 'damaged' | 'unreadable' {
    this.#stamp = fileStamp(this.#path)
    this.#isUnreadable = false
    let content: unknown
    let isObject = false
    try {
      content = readJson(readText(this.#path))
      isObject = typeof content === 'object' && content !== null && !Array.isArray(content)
    } catch (error) {
      if (isMissing(error)) return 'missing'
      if (!(error instanceof InputError)) return this.#leaveUnread(error)
      content = salvage(this.#path)
    }
    const { fields, bad } = readFields(this.#spec.schemas, this.#found, content)
    this.#found = fields
    return isObject && bad.length === 0 ? 'whole' : 'damaged'
  }

  #leaveUnread(error: unknown): 'unreadable' {
    this.#isUnreadable = true
    this.#folder.report({ type: 'unreadable', what: this.#spec.holds, error })
    return 'unreadable'
  }
}
