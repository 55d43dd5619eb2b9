// The data folder: its paths, its writer, and its reports. A damaged file is set aside under a new name, never overwritten.

import { basename, join } from 'node:path'
import { salvageJson } from '../../shared/save/json'
import { readBytes } from '../disk/read'
import { fillReserve, spendReserve } from '../disk/reserve'
import { Writer, type WriterReport } from '../disk/writer'

export type FileKind = 'settings' | 'state' | 'learning'

/** Something that the player should be told. `aside` is the name under which the old file is kept. */
export type Report =
  | WriterReport
  | { readonly type: 'unreadable'; readonly what: FileKind | 'game'; readonly error: unknown }
  | { readonly type: 'damaged'; readonly what: FileKind | 'index'; readonly aside: string }
  | { readonly type: 'gameDamaged'; readonly error: unknown; readonly isRecovered: boolean; readonly aside: string }
  | { readonly type: 'historyLost' }
  | { readonly type: 'historySetAside'; readonly aside: string }
  | { readonly type: 'bothKept' }

const RESERVE = 'reserve.txt'
export const ASIDE_ENDING = /\.damaged-\d+$/

/** Whatever a damaged file still holds, as plain data. */
export function salvage(path: string, readWholeParts = salvageJson): Record<string, unknown> {
  try {
    return readWholeParts(new TextDecoder().decode(readBytes(path)))
  } catch {
    return {}
  }
}

export class DataFolder {
  readonly writer: Writer
  readonly report: (report: Report) => void
  readonly #root: string

  /** `onFolderMade` is called when a folder had to be made, so that what was in it can be stored again. */
  constructor(root: string, report: (report: Report) => void, onFolderMade: () => void) {
    this.#root = root
    this.report = report
    this.writer = new Writer(report, onFolderMade)
  }

  path(...parts: string[]): string {
    return join(this.#root, ...parts)
  }

  /** Returns the name under which the file is kept. */
  setAside(path: string): string {
    const aside = `${path}.damaged-${Date.now()}`
    this.writer.moveAside(path, aside)
    return basename(aside)
  }

  reportDamage(path: string, what: FileKind | 'index'): void {
    this.report({ type: 'damaged', what, aside: this.setAside(path) })
  }

  fillReserve(): Promise<void> {
    return fillReserve(this.path(RESERVE))
  }

  /** For a write that a full disk has refused. */
  readonly makeRoom = (bytes: number): Promise<void> => spendReserve(this.path(RESERVE), bytes)
}
