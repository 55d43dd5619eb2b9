// The data folder, and what is done with a damaged file in it: set aside under a new name, never overwritten.

import { basename, join } from 'node:path'
import type { Notice } from '../../shared/ipc'
import { salvageJson } from '../../shared/save/json'
import { say, type Values } from '../../shared/i18n/say'
import { readBytes } from '../disk/read'
import { Writer } from '../disk/writer'

/** Whatever a damaged file still holds, as plain data. */
export function salvage(path: string, wholePartsOf = salvageJson): Record<string, unknown> {
  try {
    return wholePartsOf(new TextDecoder().decode(readBytes(path)))
  } catch {
    return {}
  }
}

export class DataFolder {
  readonly writer: Writer
  readonly notify: (notice: Notice) => void
  readonly #root: string

  /** `onRemade` hears when a folder had to be made, so that what was in it can be stored again. */
  constructor(root: string, notify: (notice: Notice) => void, onRemade: () => void) {
    this.#root = root
    this.notify = notify
    this.writer = new Writer(notify, onRemade)
  }

  path(...parts: string[]): string {
    return join(this.#root, ...parts)
  }

  /** Gives the name under which the file is kept. */
  setAside(path: string): string {
    const aside = `${path}.damaged-${Date.now()}`
    this.writer.moveAside(path, aside)
    return basename(aside)
  }

  reportDamage(path: string, what: 'game' | 'settings' | 'state' | 'index' | 'learning', values?: Values): void {
    const text = say(`damaged.${what}`, { ...values, aside: this.setAside(path) })
    this.notify({ text, problem: true, topic: `damaged ${what}` })
  }
}
