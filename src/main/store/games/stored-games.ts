// The stored games, one file each. A game that is not written yet is served from memory. Other programs write to the
// folder too, so a file that has changed since we last saw it is read before it is replaced or removed.

import { copyFileSync } from 'node:fs'
import { InputError } from '../../../shared/base/input-error'
import { count, GAME_ID, objectOf } from '../../../shared/base/schema'
import type { Game } from '../../../shared/save/game'
import { containsGame } from '../../../shared/save/lineage'
import { NewerFormatError, type ParsedGame, readGame } from '../../../shared/save/read-game'
import { timestamp } from '../../../shared/save/timestamp'
import { EXTENSION, writeGame } from '../../../shared/save/write-game'
import { fileStamp, isMissing, listFolder, readText } from '../../disk/read'
import type { DataFolder } from '../data-folder'
import { RecordFolder } from '../record-folder'
import { salvageGame } from './salvage-game'
import * as v from 'valibot'

export const SUFFIX = `.${EXTENSION}`
/** Marks a conflict copy that Tilefall made itself. */
export const OWN_COPY = ' (replaced '
/** Until then, another computer may still send word that the deletion was undone, or that the game was played on. */
const DELETION_FINAL_MS = 30 * 24 * 3600 * 1000

/** How far a game had been played when it was deleted. A later or longer version is not deleted. */
interface Deletion extends Pick<Game, 'seed' | 'playedAt'> {
  readonly logLength: number
}

const readGameFile = (path: string): ParsedGame => readGame(readText(path), new Date().toISOString())

export class StoredGames {
  /** A note for each deleted game, so that another computer does not bring it back. */
  readonly deletions: RecordFolder<Deletion>
  /** Null stands for a game that is to be removed. */
  readonly #unwritten = new Map<string, Game | null>()
  /** Each file's stamp when we last wrote it, or read it to play on. */
  readonly #seen = new Map<string, string | undefined>()
  readonly #withUnusableLog = new Set<string>()
  readonly #folder: DataFolder

  constructor(folder: DataFolder) {
    this.#folder = folder
    this.deletions = new RecordFolder(folder, {
      path: folder.path('games'),
      extension: '.deleted',
      schema: objectOf({ seed: v.nullable(count), playedAt: timestamp, logLength: count }),
      holds: 'state',
    })
  }

  fileNames(): string[] {
    return listFolder(this.#folder.path('games'))
  }

  ids(): string[] {
    const stored = this.fileNames().flatMap((name) => (name.endsWith(SUFFIX) ? name.slice(0, -SUFFIX.length) : []))
    const ids = new Set([...stored, ...this.#unwritten.keys()])
    return [...ids].filter((id) => GAME_ID.test(id) && this.#unwritten.get(id) !== null && !this.#isLeftover(id))
  }

  path(id: string): string {
    return this.#folder.path('games', id + SUFFIX)
  }

  /** Changes whenever the game's file does. Undefined while there is no file, or a change to it is waiting. */
  stamp(id: string): string | undefined {
    return this.#unwritten.has(id) ? undefined : fileStamp(this.path(id))
  }

  /** Whether another program has written or removed the file since we last saw it. */
  hasChanged(id: string): boolean {
    return !this.#unwritten.has(id) && this.stamp(id) !== this.#seen.get(id)
  }

  /** Allows the next write to replace the file with this stamp. */
  markSeen(id: string, stamp = this.stamp(id)): void {
    this.#seen.set(id, stamp)
  }

  /** For playing on or deleting: a later write may replace what is read here. */
  get(id: string): Game | null {
    this.deletions.load(id)
    if (!this.#unwritten.has(id)) this.markSeen(id)
    return this.#get(id, false)
  }

  /** For lists. It does not report what matters only to someone about to play the game. */
  peek(id: string): Game | null {
    return this.#get(id, true)
  }

  /** The game as its file has it, if that is whole. Nothing is repaired or reported. */
  read(id: string): Game | null {
    const game = this.readFile(this.path(id))
    return game && { ...game, id }
  }

  readFile(path: string): Game | null {
    try {
      const { game, historyLost } = readGameFile(path)
      return historyLost ? null : game
    } catch {
      return null
    }
  }

  /** The games whose latest moves are only in memory. */
  unwritten(): Game[] {
    return [...this.#unwritten.values()].filter((game) => game !== null)
  }

  isUnwritten(id: string): boolean {
    return this.#unwritten.has(id)
  }

  /** The file is set aside before it is next replaced, since someone may yet make sense of its log. */
  noteUnusableLog(id: string): void {
    this.#withUnusableLog.add(id)
  }

  /** Also undoes the game's deletion. */
  put(game: Game): void {
    if (this.deletions.get(game.id)?.value) {
      if (this.#isLeftover(game.id)) this.markSeen(game.id)
      this.deletions.set(game.id, null)
    }
    this.#change(game.id, game, () => this.#isCoveredBy(game) || this.#keepAsConflictCopy(game.id))
  }

  /** A file that has come to hold more than this game stays. */
  remove(game: Game): void {
    this.#change(game.id, null, () => this.#isCoveredBy(game))
  }

  noteDeletion({ id, seed, playedAt, history }: Game): void {
    this.deletions.set(id, { seed, playedAt, logLength: history.log.length })
  }

  /** Whether this version of the game was deleted, here or on another computer. */
  isDeleted({ id, playedAt, history }: Game): boolean {
    const deletion = this.deletions.get(id)?.value
    return deletion ? playedAt <= deletion.playedAt && history.log.length <= deletion.logLength : false
  }

  wasDeletedLongAgo(id: string): boolean {
    const note = this.deletions.get(id)
    return note?.value ? Date.now() - Date.parse(note.changedAt) > DELETION_FINAL_MS : false
  }

  /**
   * Whether the file is of a deleted game, and came back from another computer. It is only hidden at first: it may be a
   * restored game whose note is late.
   */
  #isLeftover(id: string): boolean {
    const game = this.deletions.get(id)?.value && !this.#unwritten.has(id) ? this.read(id) : null
    if (!game || !this.isDeleted(game)) return false
    if (this.wasDeletedLongAgo(id)) this.remove(game)
    return true
  }

  #get(id: string, quietly: boolean): Game | null {
    const unwritten = this.#unwritten.get(id)
    if (unwritten !== undefined) return unwritten
    if (this.#isLeftover(id)) return null
    try {
      const { game, historyLost } = readGameFile(this.path(id))
      if (historyLost) this.noteUnusableLog(id)
      if (historyLost && !quietly) this.#folder.report({ type: 'historyLost' })
      return { ...game, id }
    } catch (error) {
      if (error instanceof InputError && !(error instanceof NewerFormatError)) return this.#recover(id, error)
      if (!isMissing(error) && !quietly) this.#folder.report({ type: 'unreadable', what: 'game', error })
      return null
    }
  }

  #change(id: string, game: Game | null, mayGoAhead: () => boolean): void {
    const path = this.path(id)
    if (this.#withUnusableLog.delete(id)) {
      this.#folder.report({ type: 'historySetAside', aside: this.#folder.setAside(path) })
    }
    this.#unwritten.set(id, game)
    this.#folder.writer.queue(path, {
      text: game && (() => writeGame(game)),
      mayGoAhead,
      onWritten: () => this.#seen.set(id, fileStamp(path)),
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
  #keepAsConflictCopy(id: string): true {
    const path = this.path(id)
    copyFileSync(path, this.path(`${id}${OWN_COPY}${Date.now()})`))
    this.#seen.set(id, fileStamp(path))
    return true
  }

  #recover(id: string, error: InputError): Game | null {
    const path = this.path(id)
    const game = salvageGame(path)
    this.#seen.set(id, fileStamp(path))
    this.#folder.report({ type: 'gameDamaged', error, isRecovered: game !== null, aside: this.#folder.setAside(path) })
    if (game) this.put({ ...game, id })
    else this.#change(id, null, () => true)
    return game && { ...game, id }
  }
}
