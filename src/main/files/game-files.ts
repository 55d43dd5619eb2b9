// File > Open and File > Save: the copies of games that players keep where they choose.

import { app, type BrowserWindow } from 'electron'
import { constants, existsSync, realpathSync } from 'node:fs'
import { access } from 'node:fs/promises'
import { homedir } from 'node:os'
import { basename, dirname, join } from 'node:path'
import { seedFromText } from '../../shared/engine'
import { say } from '../../shared/i18n/say'
import { type Game, gameVariantName } from '../../shared/save/game'
import { containsGame } from '../../shared/save/lineage'
import { readGame } from '../../shared/save/read-game'
import { EXTENSION, writeGame } from '../../shared/save/write-game'
import { ignoreMissing, isMissing, readText } from '../disk/read'
import { writeAtomically } from '../disk/write-atomically'
import type { FileLink } from '../store/app-state'
import type { Store } from '../store/store'
import { describeError } from './describe-error'
import { askAboutChangedFile, askWhatToOpen, askWhereToSave } from './dialogs'
import { type Opened, openFile, type PageLink } from './open-file'

const digestText = (text: string): string => `${text.length} ${seedFromText(text)}`

/** Compares content and not dates, because sync services and backups often change only the date. */
function hasChanged({ path, digest }: FileLink, game: Game): boolean {
  try {
    const text = readText(path)
    return digest ? digestText(text) !== digest : !containsGame(game, readGame(text, game.playedAt).game)
  } catch (error) {
    return !isMissing(error)
  }
}

const isGone = (path: string): Promise<boolean> => access(path).then(() => false, isMissing)

function resolveRealPath(path: string): string {
  try {
    return realpathSync.native(path)
  } catch {
    // Some network and virtual drives cannot say.
    return path
  }
}

/** Characters that Windows forbids, and invisible ones. A variant's name may hold a player's own text. */
const NOT_IN_FILE_NAMES = /[<>:"/\\|?*\p{Cf}]/gu

function defaultFolder(): string {
  try {
    return app.getPath('documents')
  } catch {
    // Electron throws where there is no Documents folder, as on Windows when it has been moved to a missing drive.
    return homedir()
  }
}

export class GameFiles {
  /** A game is a new object after every move, so a game in this set has no unsaved moves. */
  readonly #saved = new WeakSet<Game>()
  readonly #missing = new Set<string>()
  readonly #store: Store
  readonly #page: PageLink

  constructor(store: Store, page: PageLink) {
    this.#store = store
    this.#page = page
  }

  async open(path: string): Promise<Opened> {
    const opened = await openFile(path, this.#store, this.#page)
    if ('game' in opened) this.#remember(path, opened.text, opened.game)
    // It is linked to no game, so Save never writes over it.
    else if ('foreignText' in opened) this.#remember(path, opened.foreignText, undefined)
    else if (await isGone(path)) this.#store.links.removeRecent(path)
    return opened
  }

  /** For Open Recent. A file that `checkRecent` did not find is only hidden, as its drive may be unplugged. */
  get recent(): string[] {
    return this.#store.state.value.recentFiles.filter((path) => !this.#missing.has(path))
  }

  async checkRecent(): Promise<void> {
    // One at a time, so that a dead network drive cannot hold up every thread that the store writes with.
    for (const path of this.#store.state.value.recentFiles) {
      if (await isGone(path)) this.#missing.add(path)
      else this.#missing.delete(path)
    }
  }

  isSaved(game: Game): boolean {
    return this.#saved.has(game)
  }

  choose(window: BrowserWindow): Promise<string | undefined> {
    return askWhatToOpen(window, this.#lastFolder())
  }

  /** Returns whether the game was saved. */
  async save(window: BrowserWindow, game: Game): Promise<boolean> {
    const link = this.#store.links.find(game.id)
    if (!link) return this.saveAs(window, game)
    const answer = hasChanged(link, game) ? await askAboutChangedFile(window, link.path) : 'replace'
    if (answer === 'replace') return this.#write(game, link.path, true)
    return answer === 'elsewhere' && this.#askAndWrite(window, game, this.#freePath(game), true)
  }

  saveAs(window: BrowserWindow, game: Game): Promise<boolean> {
    const linked = this.#store.links.findPath(game.id)
    return this.#askAndWrite(window, game, linked && existsSync(linked) ? linked : this.#freePath(game), true)
  }

  /** Unlike Save As, this does not change where later Saves go. */
  saveCopy(window: BrowserWindow, game: Game): Promise<boolean> {
    return this.#askAndWrite(window, game, this.#freePath(game), false)
  }

  async #askAndWrite(window: BrowserWindow, game: Game, proposed: string, linksFile: boolean): Promise<boolean> {
    const path = await askWhereToSave(window, proposed)
    return path !== undefined && this.#write(game, path, linksFile)
  }

  async #write(game: Game, path: string, linksFile: boolean): Promise<boolean> {
    const { state, writer } = this.#store
    const [name, text] = [basename(path), writeGame(game)]
    state.change({ savingIn: dirname(resolveRealPath(path)) })
    await writer.flush()
    try {
      // An atomic write replaces the file, so it would not notice by itself that the file is protected.
      await access(path, constants.W_OK).catch(ignoreMissing)
      await writeAtomically(path, text)
    } catch (error) {
      const problem = say('file.cannot-save', { name, cause: describeError(error, 'write') })
      // Save As acts on the game on screen, so it is no help when a copy of another game has failed.
      this.#page.notify({ text: problem, problem: true, topic: 'file', ...(linksFile && { offer: 'saveAs' }) })
      return false
    } finally {
      state.change({ savingIn: null })
    }
    this.#saved.add(game)
    const isOwnFile = linksFile || this.#store.links.findPath(game.id) === resolveRealPath(path)
    this.#remember(path, text, isOwnFile ? game : undefined)
    this.#page.notify({ text: say('file.saved', { name }), topic: 'file' })
    return true
  }

  #remember(path: string, text: string, owner: Game | undefined): void {
    const { links } = this.#store
    if (owner) links.add({ id: owner.id, path: resolveRealPath(path), digest: digestText(text) })
    else links.remove(resolveRealPath(path))
    links.addRecent(path)
    this.#missing.delete(path)
    app.addRecentDocument(path)
  }

  #lastFolder(): string {
    return this.#store.state.value.recentFiles.map((path) => dirname(path)).find(existsSync) ?? defaultFolder()
  }

  #freePath(game: Game): string {
    const stem = join(this.#lastFolder(), gameVariantName(game).replace(NOT_IN_FILE_NAMES, ''))
    for (let copy = 1; ; copy++) {
      const path = `${stem}${copy > 1 ? ` (${copy})` : ''}.${EXTENSION}`
      if (!existsSync(path)) return path
    }
  }
}
