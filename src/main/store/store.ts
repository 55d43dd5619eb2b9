// Everything that Tilefall keeps. Every game is stored as it is played, and the app's state names the current one of
// each mode. That is why no New Game, Open or Quit ever has to ask "are you sure".

import { createQueue } from '../../shared/base/queue'
import { deepEqual, type ModeId } from '../../shared/engine'
import type { ChangedElsewhere, GameUpdate } from '../../shared/ipc'
import { type Bests, findBests, withBest } from '../../shared/records/bests'
import { type ListedGame, summarize, SUMMARY_REVISION } from '../../shared/records/summary'
import { type Game, isUntouched } from '../../shared/save/game'
import { SETTING_SCHEMAS } from '../../shared/settings/schema'
import { platformDefaults, type Settings } from '../../shared/settings/settings'
import { runInChunks } from '../disk/chunks'
import type { Writer } from '../disk/writer'
import { type AppState, STATE_FILE } from './app-state'
import { DataFolder, type Report } from './data-folder'
import { FileLinks } from './file-links'
import { ConflictCopies } from './games/conflict-copies'
import { CurrentGames } from './games/current-games'
import { GameIndex } from './games/game-index'
import { StoredGames } from './games/stored-games'
import { JsonFile, type JsonFileSpec } from './json-file'
import { LEARN_FOLDERS, LearnStore } from './learn/learn-store'
import { listRecentGames, withRecent } from './recent-games'

export type StoreEvent = Report | ChangedElsewhere | { readonly type: 'bests'; readonly bests: Bests }

const settingsFile = (): JsonFileSpec<Settings> => ({
  name: 'settings.json',
  schemas: SETTING_SCHEMAS,
  defaults: platformDefaults(process.platform === 'darwin'),
  holds: 'settings',
})

export class Store {
  readonly folder: DataFolder
  readonly writer: Writer
  readonly settings: JsonFile<Settings>
  readonly state: JsonFile<AppState>
  readonly links: FileLinks
  readonly games: StoredGames
  readonly learn: LearnStore
  /** Settles once a lost or outdated state has been rebuilt. */
  readonly ready: Promise<void>
  readonly #current: CurrentGames
  readonly #index: GameIndex
  readonly #conflicts: ConflictCopies
  readonly #emit: (event: StoreEvent) => void
  /** They can be restored until Tilefall quits. */
  readonly #deleted = new Map<string, Game>()
  readonly #enqueue = createQueue()

  constructor(root: string, emit: (event: StoreEvent) => void) {
    const folder = new DataFolder(root, emit, () => this.storeMissing())
    this.#emit = emit
    this.folder = folder
    this.writer = folder.writer
    this.settings = new JsonFile(folder, settingsFile())
    this.state = new JsonFile(folder, STATE_FILE)
    this.links = new FileLinks(this.state)
    this.games = new StoredGames(folder)
    this.learn = new LearnStore(folder, this.games)
    this.#current = new CurrentGames(this.state, this.games, emit)
    this.#index = new GameIndex(folder, this.games)
    this.#conflicts = new ConflictCopies(folder, this.games, (game) => this.#current.replace(game))
    const { current, revision } = this.state.value
    // A state that names no game may be one whose rebuilding was cut off.
    const isWhole = this.state.wasWhole && Object.keys(current).length > 0
    this.ready = isWhole && revision === SUMMARY_REVISION ? Promise.resolve() : this.#rebuildState(isWhole)
  }

  /** Every folder that the store writes to. */
  folders(): string[] {
    const { folder } = this
    return [folder.path(), folder.path('games'), ...LEARN_FOLDERS.map((name) => folder.path('learn', name))]
  }

  current(mode: ModeId): Game | null {
    return this.#current.get(mode)
  }

  game(id: string): Game | null {
    return this.#current.inPlay.find((game) => game.id === id) ?? this.games.get(id)
  }

  /** Takes the page's latest version of a game, and makes that game the current one of its mode. */
  update(update: GameUpdate): void {
    const { game, before } = this.#current.update(update)
    if (before?.id !== game.id) this.#replaceCurrent(before, game)
  }

  /** The games that would lose moves if Tilefall ended now. */
  unstored(): Game[] {
    return this.games.unwritten().filter((game) => !isUntouched(game))
  }

  /** Stores again whatever is in memory and no longer on the disk. */
  storeMissing(): void {
    this.#current.storeMissing()
    this.settings.storeIfMissing()
    this.state.storeIfMissing()
    this.learn.storeMissing()
  }

  /** Every game, newest first, as the folder has them now. The bests and the recent games are brought into line. */
  list(): Promise<ListedGame[]> {
    return this.#enqueue(() => this.#recount())
  }

  /** Whether no game has this id, not even one that cannot be read or that may yet be restored. */
  isFree(id: string): boolean {
    return !this.games.deletions.get(id)?.value && !this.games.ids().includes(id)
  }

  /** Deleting a game must not make its seed a first attempt again. Complete once the games have been listed. */
  deletedSeeds(): number[] {
    return [...this.state.value.deletedSeeds, ...this.games.deletions.entries().flatMap(([, { seed }]) => seed ?? [])]
  }

  delete(id: string): Promise<void> {
    return this.#enqueue(async () => {
      const game = this.game(id)
      if (!game) return
      this.#deleted.set(id, game)
      this.#current.forget(game)
      await this.#markBestsOutdated()
      this.games.noteDeletion(game)
      this.games.remove(game)
      await this.writer.flush()
      await this.#recount()
    })
  }

  restore(id: string): Promise<void> {
    return this.#enqueue(async () => {
      const game = this.#deleted.get(id)
      this.#deleted.delete(id)
      // A save of it may have brought it back already.
      if (!game || this.game(id)) return
      await this.#markBestsOutdated()
      this.games.put(game)
      await this.writer.flush()
      await this.#recount()
    })
  }

  /** Comes before a game is deleted or restored, so that a kill cannot leave a record without its game. */
  async #markBestsOutdated(): Promise<void> {
    this.state.change({ revision: 0 })
    await this.writer.flush()
  }

  #replaceCurrent(before: Game | null, game: Game): void {
    const { current, recentGames, bests, revision } = this.state.value
    const isNeedless = before && isUntouched(before) && !this.links.findPath(before.id)
    const kept = before && !isNeedless && !this.games.isDeleted(before) ? [summarize(before)] : []
    const others = recentGames.filter(({ id }) => id !== game.id)
    // A game that is taken up again has to come out of the bests, which only a recount can do.
    const needsRecount = !isUntouched(game)
    this.state.change({
      current: { ...current, [game.mode]: game.id },
      recentGames: kept.reduce(withRecent, others),
      bests: kept.reduce(withBest, bests),
      revision: needsRecount ? 0 : revision,
    })
    this.#emit({ type: 'bests', bests: this.state.value.bests })
    if (isNeedless) this.games.remove(before)
    if (needsRecount) void this.list()
  }

  async #recount(): Promise<ListedGame[]> {
    await runInChunks(this.games.deletions.refresh())
    this.storeMissing()
    this.#current.followDisk((game) => this.#conflicts.keep(game))
    await this.#conflicts.takeIn()
    await this.#conflicts.removeDuplicates(this.#current.ids)
    const { current } = this.state.value
    const summaries = await this.#index.list(this.#current.inPlay.filter((game) => !this.games.isDeleted(game)))
    // Another game was begun meanwhile, so the one that it replaced may have been summed up too early.
    if (this.state.value.current !== current) return this.#recount()
    const ids = this.#current.ids
    const nameFile = this.links.createNamer(summaries)
    const games = summaries.map((game) => ({ ...game, isCurrent: ids.includes(game.id), fileName: nameFile(game) }))
    const putAway = games.filter(({ isCurrent }) => !isCurrent)
    const before = this.state.value
    const recentGames = listRecentGames(putAway, before.recentGames)
    const changes = { revision: SUMMARY_REVISION, recentGames, bests: findBests(putAway) }
    if (!deepEqual({ ...before, ...changes }, before)) this.state.change(changes)
    if (!deepEqual(changes.bests, before.bests)) this.#emit({ type: 'bests', bests: changes.bests })
    return games
  }

  async #rebuildState(hasCurrentGames: boolean): Promise<void> {
    const games = hasCurrentGames ? [] : await this.#index.list([])
    if (games[0]) {
      const newest = Object.fromEntries(games.toReversed().map(({ mode, id }) => [mode, id]))
      const { mode, current } = this.state.value
      this.state.change({ mode: current[mode] ? mode : games[0].mode, current: { ...newest, ...current }, revision: 0 })
    }
    await this.list()
  }
}
