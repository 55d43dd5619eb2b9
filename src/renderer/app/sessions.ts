// Holds each mode's current game, and decides which of them is on the stage.

import type { ModeId } from '../../shared/engine'
import { variantKey } from '../../shared/games/games'
import { say } from '../../shared/i18n/say'
import type { ChangedElsewhere } from '../../shared/ipc'
import type { RecordEntry } from '../../shared/records/summary'
import type { Game } from '../../shared/save/game'
import type { Sessions } from '../contract/host'
import { main } from '../platform/bridge'
import { afterFrame, openDialog } from '../platform/dom'
import { settings } from '../platform/settings'
import { createNextGame, isOverSinceYesterday } from '../play/new-games'
import { LONG_LOG_TURNS, Session, type SessionOptions } from '../play/session'
import { notify } from '../ui/notices'

const SESSION_OPTIONS: SessionOptions = {
  store: (update) => main.request('storeGame', update),
  notify,
  previews: () => settings().previews,
}

interface Page {
  getStaged(): Session
  putOnStage<M extends ModeId>(session: Session<M>, isNew: boolean): void
  /** The player has begun their first game of a mode. */
  onFirstGame(): void
  /** Another game has taken this one's place. */
  onPutAway(entry: RecordEntry): void
  onLogChecked(): void
}

export class PageSessions implements Sessions {
  readonly #byMode: { [M in ModeId]?: Session<M> } = {}
  readonly #page: Page

  constructor(page: Page) {
    this.#page = page
  }

  get<M extends ModeId>(mode: M): Session<M> | undefined {
    return this.#byMode[mode]
  }

  /** Makes a game its mode's current one in the page alone. Neither main nor the stage is told. */
  add<M extends ModeId>(game: Game<M>, session = new Session(game, SESSION_OPTIONS)): Session<M> {
    const byMode: { [Mode in M]?: Session<Mode> } = this.#byMode
    byMode[game.mode] = session
    afterFrame(() => session.check.runInBackground(() => this.#page.onLogChecked()))
    return session
  }

  begin(game: Game): void {
    this.#replace(game, true)
  }

  resume(game: Game, prepared?: Session): void {
    const live = this.#byMode[game.mode]
    if (live?.info.id === game.id && !live.isBehind(game)) this.#show(live, false)
    else this.#replace(game, false, prepared)
  }

  /** Like `resume`, but yields after parsing a very long log, so that the page stays responsive. */
  async open(game: Game): Promise<void> {
    const session = new Session(game, SESSION_OPTIONS)
    if (session.history.length >= LONG_LOG_TURNS) await new Promise((resolve) => setTimeout(resolve))
    this.resume(game, session)
  }

  async showMode(mode: ModeId): Promise<void> {
    if (mode === this.#page.getStaged().mode) return
    const session = await this.#load(mode)
    if (session && !isOverSinceYesterday(session.game)) return this.#show(session, false)
    this.begin(createNextGame(mode, session?.state))
    if (!session) this.#page.onFirstGame()
  }

  async choose(game: Game): Promise<void> {
    const current = await this.#load(game.mode)
    const isInPlay = current?.variant === variantKey(game.mode, game.position.rules) && !current.standing.over
    if (isInPlay) this.#show(current, false)
    else this.begin(game)
    if (!current) this.#page.onFirstGame()
  }

  makeCurrent(game: Game): void {
    const replaced = this.#byMode[game.mode]
    replaced?.flush()
    this.#takePlaceOf(replaced, game)
  }

  replaceIfCurrent({ id, mode }: Pick<Game, 'id' | 'mode'>): void {
    const live = this.#byMode[mode]
    if (live?.info.id === id) this.makeCurrent(createNextGame(mode, live.state))
  }

  /** Follows a change made on another computer. */
  followDisk({ id, mode, playedAt, game }: ChangedElsewhere): void {
    const live = this.#byMode[mode]
    if (live?.info.id !== id || live.wasPlayedSince(playedAt)) return
    if (!game && live === this.#page.getStaged()) notify({ text: say('store.deleted-elsewhere'), topic: 'conflict' })
    this.#takePlaceOf(live, game ?? createNextGame(mode, live.state))
  }

  async claim({ id, mode }: Pick<Game, 'id' | 'mode'>): Promise<void> {
    const live = this.#byMode[mode]
    if (live?.info.id === id) live.markOwn()
    else await main.request('markOwn', id)
    notify({ text: say('import.claimed'), topic: 'clipboard' })
  }

  async #load(mode: ModeId): Promise<Session | null> {
    const stored = this.#byMode[mode] ? null : await main.request('currentGame', mode)
    return this.#byMode[mode] ?? (stored && this.add(stored))
  }

  /** The game comes to the stage only if the one that it replaces was there. */
  #takePlaceOf(replaced: Session | undefined, game: Game): void {
    const session = this.add(game)
    session.makeCurrent()
    if (replaced === this.#page.getStaged()) this.#page.putOnStage(session, false)
  }

  #replace<M extends ModeId>(game: Game<M>, isNew: boolean, prepared?: Session<M>): void {
    const replaced = this.#byMode[game.mode]
    replaced?.flush()
    if (replaced && replaced.info.id !== game.id) this.#page.onPutAway(replaced.entry)
    const session = this.add(game, prepared)
    session.makeCurrent()
    this.#show(session, isNew)
  }

  #show<M extends ModeId>(session: Session<M>, isNew: boolean): void {
    openDialog()?.close()
    this.#page.putOnStage(session, isNew)
  }
}
