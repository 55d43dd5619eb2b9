// The stored games, one file each. A game that the disk has not taken yet is served from memory. Other programs write
// to the folder too, so a file that has changed since we last saw it is looked at before it is replaced or removed.

import { copyFileSync, readdirSync } from 'node:fs'
import { InputError } from '../../../shared/base/input-error'
import { GAME_ID } from '../../../shared/base/schema'
import { say } from '../../../shared/i18n/say'
import { historyLostNotice } from '../../../shared/ipc/notices'
import type { Game } from '../../../shared/save/game'
import { containsGame } from '../../../shared/save/lineage'
import { NewerFormatError, type ParsedGame, readGame } from '../../../shared/save/read-game'
import { EXTENSION, writeGame } from '../../../shared/save/write-game'
import { fileStamp, isMissing, readText } from '../../disk/read'
import { describeError } from '../../files/describe-error'
import type { DataFolder } from '../data-folder'
import { salvageGame } from './salvage-game'

const SUFFIX = `.${EXTENSION}`

export class StoredGames {
  /** Null stands for a game that is to be removed. */
  readonly #unwritten = new Map<string, Game | null>()
  /** Each file's stamp when we last wrote it, or read it to play on. */
  readonly #seen = new Map<string, string | undefined>()
  readonly #withUnusableLog = new Set<string>()
  readonly #folder: DataFolder

  constructor(folder: DataFolder) {
    this.#folder = folder
  }

  /** The files' names, less their extension. One that is no id may be a sync service's conflict copy. */
  names(): string[] {
    try {
      const files = readdirSync(this.#folder.path('games'))
      return files.filter((file) => file.endsWith(SUFFIX)).map((file) => file.slice(0, -SUFFIX.length))
    } catch {
      // No folder, no games. The writer reports it if one cannot be made.
      return []
    }
  }

  ids(): string[] {
    const ids = new Set([...this.names(), ...this.#unwritten.keys()])
    return [...ids].filter((id) => GAME_ID.test(id) && this.#unwritten.get(id) !== null)
  }

  path(name: string): string {
    return this.#folder.path('games', name + SUFFIX)
  }

  /** Changes whenever the game's file does. Undefined while the file is not the whole truth. */
  stamp(id: string): string | undefined {
    return this.#unwritten.has(id) ? undefined : fileStamp(this.path(id))
  }

  /** Whether another program has written or removed the file since we last saw it. */
  hasChanged(id: string): boolean {
    return !this.#unwritten.has(id) && this.stamp(id) !== this.#seen.get(id)
  }

  /** For playing on or deleting: what is read here is what a later write may replace unasked. */
  get(id: string): Game | null {
    if (!this.#unwritten.has(id)) this.#seen.set(id, this.stamp(id))
    return this.#get(id, false)
  }

  /** For lists. It keeps back news that matters only to someone about to play the game. */
  peek(id: string): Game | null {
    return this.#get(id, true)
  }

  /** The game in a file of the folder, if it is sound. Nothing is mended, and nobody is told. */
  read(name: string): Game | null {
    try {
      const { game, historyLost } = this.#read(name)
      return historyLost ? null : game
    } catch {
      return null
    }
  }

  /** The games whose latest moves are only in memory. */
  unwritten(): Game[] {
    return [...this.#unwritten.values()].filter((game) => game !== null)
  }

  /** The file is kept aside before it is next replaced, since someone may yet make sense of its log. */
  noteUnusableLog(id: string): void {
    this.#withUnusableLog.add(id)
  }

  put(game: Game, onWritten?: () => void): void {
    this.#change(game.id, game, () => this.#isCoveredBy(game) || this.#keepOther(game.id), onWritten)
  }

  /** A file that has come to hold more than this game stays. */
  remove(game: Game): void {
    this.#change(game.id, null, () => this.#isCoveredBy(game))
  }

  #read(name: string): ParsedGame {
    return readGame(readText(this.path(name)), new Date().toISOString())
  }

  #get(id: string, quietly: boolean): Game | null {
    const unwritten = this.#unwritten.get(id)
    if (unwritten !== undefined) return unwritten
    try {
      const { game, historyLost } = this.#read(id)
      if (historyLost) this.noteUnusableLog(id)
      if (historyLost && !quietly) this.#folder.notify(historyLostNotice())
      return { ...game, id }
    } catch (error) {
      if (error instanceof InputError && !(error instanceof NewerFormatError)) return this.#recover(id, error)
      if (!isMissing(error) && !quietly) {
        this.#folder.notify({
          text: say('store.game-unreadable', { cause: describeError(error, 'read') }),
          problem: true,
        })
      }
      return null
    }
  }

  #change(id: string, game: Game | null, mayGoAhead: () => boolean, onWritten?: () => void): void {
    const path = this.path(id)
    if (this.#withUnusableLog.delete(id)) {
      this.#folder.notify({
        text: say('store.history-kept', { aside: this.#folder.setAside(path) }),
        topic: 'history',
      })
    }
    this.#unwritten.set(id, game)
    this.#folder.writer.queue(path, {
      text: game && (() => writeGame(game)),
      mayGoAhead,
      onWritten: () => {
        this.#seen.set(id, fileStamp(path))
        onWritten?.()
      },
      onDone: () => this.#unwritten.get(id) === game && this.#unwritten.delete(id),
    })
  }

  /** Whether the game's file holds nothing that we do not know of. */
  #isCoveredBy(game: Game): boolean {
    const stamp = fileStamp(this.path(game.id))
    if (stamp === undefined || stamp === this.#seen.get(game.id)) return true
    const other = this.read(game.id)
    return other !== null && containsGame(game, other)
  }

  /** Makes a conflict copy just as a sync service would, to be taken in like any other. */
  #keepOther(id: string): true {
    const path = this.path(id)
    copyFileSync(path, this.path(`${id} (conflict ${Date.now()})`))
    this.#seen.set(id, fileStamp(path))
    return true
  }

  #recover(id: string, { message }: InputError): Game | null {
    const path = this.path(id)
    const game = salvageGame(path)
    this.#seen.set(id, fileStamp(path))
    this.#folder.reportDamage(path, 'game', { cause: message, recovered: game !== null })
    if (game) this.put({ ...game, id })
    else this.#change(id, null, () => true)
    return game && { ...game, id }
  }
}
