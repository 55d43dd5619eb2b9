// Holds each mode's game, puts one of them on the stage, and keeps the score, the buttons and main in step with it.

import type { PageCommand, Status } from '../shared/ipc/commands'
import { type ModeId, deepEqual } from '../shared/engine'
import type { Game } from '../shared/save/game'
import { isSolo, variantKey } from '../shared/games/games'
import type { Boot } from '../shared/ipc'
import { type Bests, withBest } from '../shared/records/bests'
import { main } from './bridge'
import { afterFrame, byId, isTyping, openDialog, panelButton } from './dom'
import { followWithMusic } from './feedback/music'
import { oncePainted } from './first-paint'
import { nextGame } from './play/new-games'
import { LONG_LOG_TURNS, Session, type SessionLinks } from './play/session'
import { Hud } from './shell/hud'
import { settings } from './preferences'
import { notify } from './shell/notices'
import { Stage, type StageHost } from './stage/stage'

const LINKS: SessionLinks = {
  store: (update) => main.request('storeGame', update),
  notify,
  previews: () => settings().previews,
}

export class App implements StageHost {
  readonly version: string
  stage: Stage
  readonly #sessions: { [M in ModeId]?: Session<M> } = {}
  readonly #carryOut: (command: PageCommand) => unknown
  #hud = new Hud((command) => this.run(command))
  #bests: Bests
  #onNewBests: (() => void) | undefined
  #toldStatus: Status | undefined
  #inbox: Promise<unknown> = Promise.resolve()

  constructor({ bests, mode, game, version }: Boot, carryOut: (command: PageCommand) => unknown) {
    this.version = version
    this.#bests = bests
    this.#carryOut = carryOut
    const session = this.#adopt(game ?? nextGame(mode, undefined))
    this.stage = new Stage(byId('stage'), session, this)
    this.stage.open(game === null)
    if (!game) session.introduce()
  }

  /** Of the game on the stage. */
  get session(): Session {
    return this.stage.session
  }

  get status(): Status {
    const { session, seat } = this.stage
    const { cursor, canUndo, canRedo } = session.history
    return {
      mode: session.mode,
      variant: session.variant,
      canUndo: canUndo && isSolo(session.mode),
      canRedo,
      inPlay: !session.standing.over,
      hasMoves: cursor > 0,
      autoplaying: seat.phase === 'autoplay',
      typing: isTyping(),
      editing: panelButton('undo') !== null,
    }
  }

  sessionOf<M extends ModeId>(mode: M): Session<M> | undefined {
    return this.#sessions[mode]
  }

  run(command: PageCommand): void {
    this.inTurn(() => this.#carryOut(command))
  }

  /** Commands take effect in the order given, also when one has to wait for main or for code to load. */
  inTurn(work: () => unknown): void {
    this.#inbox = this.#inbox.then(work).catch(console.error)
  }

  /** Puts a game that has just been made on the stage. The one that it replaces stays in the store. */
  begin(game: Game): void {
    this.#take(game, true)
  }

  /** Puts a game from the store or a file on the stage, to wait for the player. */
  resume(game: Game, prepared?: Session): void {
    const live = this.#sessions[game.mode]
    if (live?.info.id === game.id && !live.isBehind(game)) this.#show(live, false)
    else this.#take(game, false, prepared)
  }

  /** As `resume`. Taking in a very long log is work enough for one turn of the page's loop. */
  async open(game: Game): Promise<void> {
    const session = new Session(game, LINKS)
    if (session.history.length >= LONG_LOG_TURNS) await new Promise((resolve) => setTimeout(resolve))
    this.resume(game, session)
  }

  async showMode(mode: ModeId): Promise<void> {
    if (mode === this.session.mode) return
    const session = await this.#currentOf(mode)
    if (session) this.#show(session, false)
    else this.begin(nextGame(mode, undefined))
  }

  /** Goes back to the game under way if it is of this one's variant, and otherwise begins this one. */
  async choose(game: Game): Promise<void> {
    const current = await this.#currentOf(game.mode)
    const isInPlay = current?.variant === variantKey(game.mode, game.position.rules) && !current.standing.over
    if (isInPlay) this.#show(current, false)
    else this.begin(game)
  }

  /** For a game that has gone further on another computer. It stays off the stage if it is not on it. */
  catchUpWith(game: Game): void {
    const live = this.#sessions[game.mode]
    if (live?.info.id !== game.id || !live.isBehind(game)) return
    const session = this.#adopt(game)
    session.introduce()
    if (live === this.session) this.#swapStage(session, false)
  }

  /** For a game about to be deleted: if it is a mode's current one, a new game takes its place. */
  letGoOf({ id, mode }: Pick<Game, 'id' | 'mode'>): void {
    const live = this.#sessions[mode]
    if (live?.info.id !== id) return
    const session = this.#adopt(nextGame(mode, live.state))
    session.introduce()
    if (live === this.session) this.#swapStage(session, false)
  }

  /** Of the games that are not in play, as main last gave them. */
  get bests(): Bests {
    return this.#bests
  }

  showBests(bests: Bests): void {
    const before = this.#bests
    if (deepEqual(bests, before)) return
    this.#bests = bests
    oncePainted(() => this.stage.bestsChanged(before))
    this.changed()
    this.#onNewBests?.()
  }

  /** For the panel that shows records. Gives the way to stop listening. */
  onNewBests(listener: () => void): () => void {
    this.#onNewBests = listener
    return () => this.#onNewBests === listener && (this.#onNewBests = undefined)
  }

  /** Builds again all that holds words. */
  reword(): void {
    this.#hud = new Hud((command) => this.run(command))
    this.#toldStatus = undefined
    this.#swapStage(this.session, false)
  }

  changed(): void {
    oncePainted(() => followWithMusic(() => this.stage))
    oncePainted(() => this.#hud.showGame(this.session, this.#bests))
    this.tellStatus()
  }

  ended(): void {
    afterFrame(() => void import('./learn/after-game').then(({ afterGame }) => afterGame(this)).catch(console.error))
  }

  tellStatus(): void {
    const { status } = this
    if (deepEqual(status, this.#toldStatus)) return
    this.#toldStatus = status
    this.#hud.showStatus(status)
    void main.request('showStatus', status)
  }

  async #currentOf(mode: ModeId): Promise<Session | null> {
    const stored = this.#sessions[mode] ? null : await main.request('currentGame', mode)
    return this.#sessions[mode] ?? (stored && this.#adopt(stored))
  }

  #take<M extends ModeId>(game: Game<M>, isNew: boolean, prepared?: Session<M>): void {
    const replaced = this.#sessions[game.mode]
    replaced?.flush()
    // Main's answer to the introduction overrules this, but the new game's first frame cannot wait for it.
    if (replaced && replaced.info.id !== game.id) this.#bests = withBest(this.#bests, replaced.entry)
    const session = this.#adopt(game, prepared)
    session.introduce()
    this.#show(session, isNew)
  }

  #adopt<M extends ModeId>(game: Game<M>, session = new Session(game, LINKS)): Session<M> {
    const sessions: { [Mode in M]?: Session<Mode> } = this.#sessions
    sessions[game.mode] = session
    afterFrame(() => session.check.runInBackground(() => this.changed()))
    return session
  }

  #show<M extends ModeId>(session: Session<M>, isNew: boolean): void {
    openDialog()?.close()
    this.#swapStage(session, isNew)
  }

  #swapStage<M extends ModeId>(session: Session<M>, isNew: boolean): void {
    this.stage.close()
    this.stage = new Stage(byId('stage'), session, this)
    this.stage.open(isNew)
  }
}
