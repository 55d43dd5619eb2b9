// Notices when another program, such as a sync service, changes the stored games while the app runs.

import { type FSWatcher, realpathSync, watch } from 'node:fs'
import { dirname, isAbsolute, parse } from 'node:path'
import { EXTENSION } from '../../shared/save/write-game'
import type { Store } from './store'

/** Such programs write many files in a row, and a large one in parts. */
const QUIET_MS = 500

export class FolderWatch {
  readonly #store: Store
  readonly #onLooked: () => void
  #watcher: FSWatcher | undefined
  #timer: NodeJS.Timeout | undefined
  #isStopped = false

  constructor(store: Store, onLooked: () => void) {
    this.#store = store
    this.#onLooked = onLooked
  }

  /** Takes in what has changed, and watches from here on. */
  async look(): Promise<void> {
    if (this.#isStopped) return
    await this.#store.list()
    await this.#store.writer.flush()
    await this.#store.folder.fillReserve()
    if (this.#isStopped) return
    this.#watch()
    this.#onLooked()
  }

  stop(): void {
    this.#isStopped = true
    this.#watcher?.close()
    clearTimeout(this.#timer)
  }

  /** Anew each time, since a watch ends with the folder that it was set on. */
  #watch(): void {
    this.#watcher?.close()
    const { games } = this.#store
    const onEvent = (_: string, file: string | null): void => {
      // On Windows a removed folder reports its own full path, over and over, until the watch is closed.
      if (isAbsolute(file ?? '')) this.#watcher?.close()
      const { name, ext } = parse(file ?? '')
      if (ext === '.tmp' || (ext === `.${EXTENSION}` && !games.hasChanged(name))) return
      clearTimeout(this.#timer)
      this.#timer = setTimeout(() => void this.look(), QUIET_MS)
    }
    try {
      // On Windows, watching a path with a short name in it, such as RUNNER~1, can abort the whole process.
      const folder = realpathSync.native(dirname(games.path('any')))
      this.#watcher = watch(folder, { persistent: false }, onEvent).on('error', () => {})
    } catch {
      // Some network drives cannot be watched. The folder is also looked at whenever the window gets the focus.
    }
  }
}
