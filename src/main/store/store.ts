// Everything that Tilefall keeps. Every game is stored as it is played, and the desk names the current one of each
// mode. That is why no New Game, Open or Quit ever has to ask "are you sure".

import { type ModeId, sameData } from '../../shared/engine'
import { type Game, isUntouched } from '../../shared/game'
import type { GameUpdate, Notice } from '../../shared/ipc'
import { type Bests, bestsOf, withBest } from '../../shared/records/records'
import { type Summary, summaryOf } from '../../shared/records/summary'
import { contentIdOf, gameFromRecord } from '../../shared/save/read-game'
import type { Settings } from '../../shared/settings/settings'
import { Folder } from './folder'
import { GameIndex } from './game-index'
import { KeptFile } from './kept-file'
import { type Desk, DESK_FILE, type RecentGame, SETTINGS_FILE } from './kinds'
import { Shelf } from './shelf'
import { type StoredLog, storedLog, withEnding } from './stored-log'
import type { Writer } from './writer'

const RECENT = 10
const REMEMBERED_FILES = 200
const REMEMBERED_SEEDS = 500

const recentOf = ({ id, variant, score, playedAt }: Summary): RecentGame => ({ id, variant, score, playedAt })

export class Store {
  readonly writer: Writer
  readonly settings: KeptFile<Settings>
  readonly desk: KeptFile<Desk>
  readonly index: GameIndex
  /** Settles once a lost desk has been rebuilt. */
  readonly ready: Promise<void>
  readonly #shelf: Shelf
  readonly #current = new Map<ModeId, { game: Game; log?: StoredLog }>()
  readonly #deleted = new Map<string, Game>()

  constructor(root: string, notify: (notice: Notice) => void) {
    const folder = new Folder(root, notify)
    this.writer = folder.writer
    this.settings = new KeptFile(folder, SETTINGS_FILE)
    this.desk = new KeptFile(folder, DESK_FILE)
    this.#shelf = new Shelf(folder)
    this.index = new GameIndex(folder, this.#shelf)
    // A desk that names no game may be one whose rebuilding was cut off.
    const isSound = this.desk.wasWhole && Object.keys(this.desk.value.current).length > 0
    this.ready = isSound ? Promise.resolve() : this.#rebuildDesk()
  }

  current(mode: ModeId): Game | null {
    const id = this.desk.value.current[mode]
    const game = id === undefined ? null : this.game(id)
    if (game?.mode !== mode) return null
    if (!this.#current.has(mode)) this.#current.set(mode, { game })
    return game
  }

  game(id: string): Game | null {
    return [...this.#current.values()].find(({ game }) => game.id === id)?.game ?? this.#shelf.get(id)
  }

  /** Takes the page's latest word on a game, and makes that game the current one of its mode. */
  update({ record, keptTurns }: GameUpdate): void {
    const { game: sent, historyLost } = gameFromRecord(record, new Date().toISOString())
    const before = this.current(sent.mode)
    const isSame = before?.id === sent.id
    const known = isSame ? (this.#current.get(sent.mode)?.log ?? storedLog(before.history.log)) : storedLog('')
    const log = withEnding(known, keptTurns, sent.history.log)
    if (historyLost || !log || sent.history.cursor > log.turns) {
      throw new Error('The update does not follow from the stored game')
    }
    const game = { ...sent, history: { ...sent.history, log: log.text } }
    this.#current.set(game.mode, { game, log })
    this.#shelf.put(game)
    if (!isSame) this.#replaceCurrent(before, game)
  }

  /** The games that would lose moves if Tilefall ended now. */
  unstored(): Game[] {
    return this.#shelf.unwritten().filter((game) => !isUntouched(game))
  }

  /** The game that a file stands for: a stored game that equals it, and otherwise a new one. */
  gameForFile(opened: Game): Game {
    const isTwin = ({ position, history }: Game): boolean =>
      sameData([position, history], [opened.position, opened.history])
    const own = this.game(opened.id)
    if (own && isTwin(own)) return own
    // Each game begun from this content has the next number, so opening a file again and again piles up no copies.
    const contentId = contentIdOf(opened)
    for (let copy = 1; ; copy++) {
      const id = `${contentId}-${copy}`
      const taken = this.game(id)
      if (taken && isTwin(taken)) return taken
      if (taken || this.#shelf.stampOf(id) || this.#deleted.has(id)) continue
      const origin = opened.origin === 'edited' ? 'edited' : 'continued'
      return { ...opened, id, origin, playedAt: new Date().toISOString() }
    }
  }

  fileOf(id: string | undefined): string | undefined {
    return this.desk.value.savedTo.find((link) => link.id === id)?.path
  }

  /** `realPath` is the file's one true name, so that no second name for it can belong to another game. */
  link(id: string, path: string, realPath = path): void {
    const others = this.desk.value.savedTo.filter((link) => link.id !== id && link.path !== realPath)
    this.desk.change({
      savedTo: [{ id, path: realPath }, ...others].slice(0, REMEMBERED_FILES),
      recentFiles: [...new Set([path, ...this.desk.value.recentFiles])].slice(0, RECENT),
    })
  }

  /** The game can be restored until Tilefall quits. */
  delete(id: string): Promise<Bests> {
    const game = this.game(id)
    if (game) this.#deleted.set(id, game)
    if (typeof game?.seed === 'number')
      this.desk.change({ deletedSeeds: [game.seed, ...this.desk.value.deletedSeeds].slice(0, REMEMBERED_SEEDS) })
    if (game && this.#current.get(game.mode)?.game.id === id) this.#current.delete(game.mode)
    this.#shelf.remove(id)
    return this.#recount()
  }

  restore(id: string): Promise<Bests> {
    const game = this.#deleted.get(id)
    if (game) this.#shelf.put(game)
    this.#deleted.delete(id)
    return this.#recount()
  }

  #replaceCurrent(before: Game | null, game: Game): void {
    const { current, recentGames, bests } = this.desk.value
    const kept = before && (!isUntouched(before) || this.fileOf(before.id)) ? [summaryOf(before)] : []
    this.desk.change({
      current: { ...current, [game.mode]: game.id },
      recentGames: [...kept.map(recentOf), ...recentGames.filter(({ id }) => id !== game.id)].slice(0, RECENT),
      bests: kept.reduce(withBest, bests),
    })
    if (before && kept.length === 0) this.#shelf.remove(before.id)
  }

  async #recount(): Promise<Bests> {
    const games = await this.index.list()
    const current = Object.values(this.desk.value.current)
    const putAway = games.filter(({ id }) => !current.includes(id))
    this.desk.change({ bests: bestsOf(putAway), recentGames: putAway.slice(0, RECENT).map(recentOf) })
    return this.desk.value.bests
  }

  async #rebuildDesk(): Promise<void> {
    const games = await this.index.list()
    if (!games[0]) return
    const newest = Object.fromEntries(games.toReversed().map(({ mode, id }) => [mode, id]))
    const { mode, current } = this.desk.value
    this.desk.change({ mode: current[mode] ? mode : games[0].mode, current: { ...newest, ...current } })
    await this.#recount()
  }
}
