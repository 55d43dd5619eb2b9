// Which of the player's own files belongs to which game, and what each held when we last read or wrote it.

import { basename } from 'node:path'
import type { GameInfo } from '../../shared/save/game'
import type { AppState, FileLink } from './app-state'
import type { JsonFile } from './json-file'

const RECENT_FILES = 10
const REMEMBERED_LINKS = 200

/** The attempts from one save have the id of its content, followed by their number. */
const findContentId = (id: string): string | undefined => /^file-\w+-\w+/.exec(id)?.[0]
const startKey = ({ seed, startedAt }: GameInfo): string => `${seed} ${startedAt}`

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

  /**
   * Returns a function that names the file that a game came from. Only the latest attempt from a save is linked to it.
   * The earlier ones share its content id, and the game that was saved shares its seed and start time.
   */
  createNamer(games: readonly GameInfo[]): (game: GameInfo) => string | undefined {
    const starts = new Map(games.map((game) => [game.id, startKey(game)]))
    const names = new Map<string, string>()
    for (const { id, path } of this.#state.value.savedTo.toReversed()) {
      for (const key of [id, findContentId(id), starts.get(id)]) if (key) names.set(key, basename(path))
    }
    return (game) => names.get(game.id) ?? names.get(findContentId(game.id) ?? '') ?? names.get(startKey(game))
  }

  /** `link.path` must have its symbolic links resolved, or one file could belong to two games under two names. */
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
