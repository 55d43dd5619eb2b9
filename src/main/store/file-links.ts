// Which of the player's own files belongs to which game, and what each held when we last read or wrote it.

import type { AppState, FileLink } from './app-state'
import type { JsonFile } from './json-file'

const RECENT_FILES = 10
const REMEMBERED_LINKS = 200

export class FileLinks {
  readonly #state: JsonFile<AppState>

  constructor(state: JsonFile<AppState>) {
    this.#state = state
  }

  find(id: string | undefined): FileLink | undefined {
    return this.#state.value.savedTo.find((link) => link.id === id)
  }

  findPath(id: string | undefined): string | undefined {
    return this.find(id)?.path
  }

  /** The path is the file's one true name, so that no second name for it can belong to another game. */
  add(link: FileLink): void {
    const others = this.#state.value.savedTo.filter(({ id, path }) => id !== link.id && path !== link.path)
    this.#state.change({ savedTo: [link, ...others].slice(0, REMEMBERED_LINKS) })
  }

  /** For a file that no longer holds the game that it belonged to. */
  remove(path: string): void {
    this.#state.change({ savedTo: this.#state.value.savedTo.filter((link) => link.path !== path) })
  }

  removeRecent(path: string): void {
    this.#state.change({ recentFiles: this.#state.value.recentFiles.filter((recent) => recent !== path) })
  }

  addRecent(path: string): void {
    this.#state.change({ recentFiles: [...new Set([path, ...this.#state.value.recentFiles])].slice(0, RECENT_FILES) })
  }
}
