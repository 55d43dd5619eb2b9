// Everything that Tilefall keeps. Every game is stored as it is played, and the desk names the current one of each
// mode. That is why no New Game, Open or Quit ever has to ask "are you sure".

import { randomUUID } from 'node:crypto'
import { type ModeId, sameData, TURN_END } from '../../shared/engine'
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
import type { Writer } from './writer'

const RECENT = 10
const REMEMBERED_FILES = 200

const recentOf = ({ id, variant, score, playedAt }: Summary): RecentGame => ({ id, variant, score, playedAt })

export class Store {
  readonly writer: Writer
  readonly settings: KeptFile<Settings>
  readonly desk: KeptFile<Desk>
  readonly index: GameIndex
  /** Settles once a lost desk has been rebuilt. */
  readonly ready: Promise<void>
  readonly #shelf: Shelf
  readonly #current = new Map<ModeId, { game: Game; turns?: string[] }>()
  readonly #deleted = new Map<string, Game>()

  constructor(root: string, notify: (notice: Notice) => void) {
    const folder = new Folder(root, notify)
    this.writer = folder.writer
    this.settings = new KeptFile(folder, SETTINGS_FILE)
    this.desk = new KeptFile(folder, DESK_FILE)
    this.#shelf = new Shelf(folder)
    this.index = new GameIndex(folder, this.#shelf)
    this.ready = this.desk.wasWhole ? Promise.resolve() : this.#rebuildDesk()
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
    const known = isSame ? (this.#current.get(sent.mode)?.turns ?? before.history.log.split(TURN_END)) : ['']
    if (historyLost || keptTurns >= known.length) throw new Error('The update does not follow from the stored game')
    const turns = known.slice(0, keptTurns).concat(sent.history.log.split(TURN_END))
    const game = { ...sent, history: { ...sent.history, log: turns.join(TURN_END) } }
    this.#current.set(game.mode, { game, turns })
    this.#shelf.put(game)
    if (!isSame) this.#replaceCurrent(before, game)
  }

  /** The game that a file stands for: its stored game if they are equal, and otherwise a new one. */
  gameForFile(opened: Game): Game {
    const contentId = contentIdOf(opened)
    const twins = [opened.id, contentId].map((id) => this.game(id))
    const twin = twins.find(
      (game) => game && sameData([game.position, game.history], [opened.position, opened.history]),
    )
    if (twin) return twin
    const origin = opened.origin === 'edited' ? 'edited' : 'continued'
    return { ...opened, id: twins[1] ? randomUUID() : contentId, origin, playedAt: new Date().toISOString() }
  }

  fileOf(id: string | undefined): string | undefined {
    return this.desk.value.savedTo.find((link) => link.id === id)?.path
  }

  link(id: string, path: string): void {
    const others = this.desk.value.savedTo.filter((link) => link.id !== id && link.path !== path)
    this.desk.change({
      savedTo: [{ id, path }, ...others].slice(0, REMEMBERED_FILES),
      recentFiles: [...new Set([path, ...this.desk.value.recentFiles])].slice(0, RECENT),
    })
  }

  /** The game can be restored until Tilefall quits. */
  delete(id: string): Promise<Bests> {
    const game = this.game(id)
    if (game) this.#deleted.set(id, game)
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
    const recentGames = games
      .filter(({ id }) => !current.includes(id))
      .slice(0, RECENT)
      .map(recentOf)
    this.desk.change({ bests: bestsOf(games), recentGames })
    return this.desk.value.bests
  }

  async #rebuildDesk(): Promise<void> {
    const games = await this.index.list()
    if (!games[0]) return
    const newest = Object.fromEntries(games.toReversed().map(({ mode, id }) => [mode, id]))
    this.desk.change({ mode: games[0].mode, current: { ...newest, ...this.desk.value.current } })
    await this.#recount()
  }
}
