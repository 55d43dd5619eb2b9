// The page as a whole: it runs commands, holds the stage, and keeps the header, the buttons and the menu up to date.

import { createQueue } from '../../shared/base/queue'
import { deepEqual, type ModeId } from '../../shared/engine'
import { isSolo } from '../../shared/games/games'
import { say } from '../../shared/i18n/say'
import type { Boot } from '../../shared/ipc'
import type { PageCommand, Status } from '../../shared/ipc/commands'
import { failureNotice } from '../../shared/ipc/notices'
import { type Bests, withBest } from '../../shared/records/bests'
import type { Game } from '../../shared/save/game'
import type { Deal } from '../../shared/share/codes/game-code'
import { updateMusic } from '../audio/music'
import type { Host, HostEvent, ShownGame } from '../contract/host'
import { main } from '../platform/bridge'
import { byId, isTyping, openDialog, panelButton, selectedText } from '../platform/dom'
import { afterFirstPaint } from '../platform/first-paint'
import { createNextGame, dateDaysAgo, isOverSinceYesterday } from '../play/new-games'
import type { Session } from '../play/session'
import { Hud } from '../stage/hud/hud'
import { Stage, type StageHost } from '../stage/stage'
import { showCaption } from '../ui/caption'
import { dismissNotices, notify } from '../ui/notices'
import { GAME_VIEWS } from './games'
import { PageSessions } from './sessions'

export class App implements Host, StageHost {
  readonly games = GAME_VIEWS
  readonly version: string
  stage: Stage
  readonly sessions: PageSessions = new PageSessions({
    getStaged: () => this.session,
    putOnStage: (session, isNew) => this.#swapStage(session, isNew),
    onFirstGame: () => this.#emit('firstGame'),
    // Main will send the true bests, but the next game's first frame cannot wait for them.
    onPutAway: (entry) => (this.#bests = withBest(this.#bests, entry)),
    onLogChecked: () => this.changed(),
  })
  readonly #execute: (command: PageCommand) => unknown
  #hud = new Hud((command) => this.run(command))
  #bests: Bests
  readonly #events = new EventTarget()
  #sentStatus: Status | undefined
  #day: string | undefined
  #getPanelGame: (() => ShownGame) | undefined
  readonly #queue = createQueue()

  constructor({ bests, mode, game, isRequested, version }: Boot, execute: (command: PageCommand) => unknown) {
    this.version = version
    this.#bests = bests
    this.#execute = execute
    const isResumed = game !== null && (isRequested || !isOverSinceYesterday(game))
    const session = this.sessions.add(isResumed ? game : createNextGame(mode, game?.position))
    this.stage = this.#createStage(session)
    this.stage.open(game === null)
    if (isResumed) return
    session.makeCurrent()
    if (game) this.#standBy()
  }

  /** The session on the stage. */
  get session(): Session {
    return this.stage.session
  }

  get shownGame(): ShownGame | undefined {
    const { info, mode, state, history } = this.session
    return openDialog() ? this.#getPanelGame?.() : { id: info.id, mode, state, history }
  }

  get status(): Status {
    const shown = this.shownGame
    const { session, loop } = this.stage
    const { cursor, canUndo, canRedo } = session.history
    return {
      mode: session.mode,
      variant: session.variant,
      shown: shown ? { id: shown.id, mode: shown.mode } : null,
      canUndo: canUndo && isSolo(session.mode),
      canRedo,
      inPlay: !session.standing.over,
      hasMoves: cursor > 0,
      autoplaying: loop.phase === 'autoplay',
      typing: isTyping(),
      hasSelection: openDialog() !== null && selectedText() !== '',
      editing: panelButton('undo') !== null,
    }
  }

  run(command: PageCommand): void {
    this.enqueue(() => this.#execute(command))
  }

  /** Commands run in order, even when one has to wait for main or for code to load. */
  enqueue(work: () => unknown): void {
    this.#queue(work).catch((error: unknown) => {
      console.error(error)
      notify(failureNotice(error))
    })
  }

  showInPanel(getGame: () => ShownGame): () => void {
    this.#getPanelGame = getGame
    this.sendStatus()
    return () => {
      if (this.#getPanelGame === getGame) this.#getPanelGame = undefined
      this.sendStatus()
    }
  }

  begin(game: Game): void {
    this.sessions.begin(game)
  }

  async playSeed(deal: Deal): Promise<void> {
    this.stage.pause()
    await (await import('./seeded-games')).playSeed(this, deal)
  }

  async playDaily(mode: ModeId): Promise<void> {
    this.stage.pause()
    await (await import('./seeded-games')).playDaily(this, mode)
    this.#emit('dailyOpened')
  }

  askToReveal(id: string, command: PageCommand): void {
    const reveal = async (): Promise<void> => {
      const stored = this.session.info.id === id ? null : await main.request('loadGame', id)
      if (stored) this.sessions.resume(stored)
      if (this.session.info.id !== id) return
      this.session.markHelp('hint')
      this.run(command)
    }
    const run = (): void => this.enqueue(reveal)
    notify({ text: say('secret.refused'), topic: 'clipboard' }, { label: say('secret.reveal'), run })
  }

  /** Called after the first paint and whenever the window gains the focus, since it may be left open overnight. */
  checkDay(): void {
    const before = this.#day
    this.#day = dateDaysAgo(0)
    if (before === undefined || before === this.#day) return
    this.#emit('newDay')
    const { mode, state, info } = this.session
    if (openDialog() || !isOverSinceYesterday({ ...info, mode, position: state })) return
    this.sessions.makeCurrent(createNextGame(mode, state))
    this.#standBy()
  }

  async openDrill(text: string): Promise<void> {
    return (await import('./panels')).openDrill(this, text)
  }

  get bests(): Bests {
    return this.#bests
  }

  showBests(bests: Bests): void {
    const before = this.#bests
    if (deepEqual(bests, before)) return
    this.#bests = bests
    afterFirstPaint(() => this.stage.bestsChanged(before))
    this.changed()
    this.#emit('bestsChanged')
  }

  on(event: HostEvent, listener: () => void): () => void {
    this.#events.addEventListener(event, listener)
    return () => this.#events.removeEventListener(event, listener)
  }

  /** Rebuilds everything that holds text, after a change of language. */
  rebuildText(): void {
    this.#hud = new Hud((command) => this.run(command))
    this.#sentStatus = undefined
    this.#swapStage(this.session, false)
  }

  changed(): void {
    afterFirstPaint(() => updateMusic(() => this.stage))
    afterFirstPaint(() => this.#hud.showGame(this.stage, this.#bests))
    this.sendStatus()
  }

  ended(): void {
    this.#emit('gameEnded')
  }

  async showTurningPoint(places: readonly HTMLElement[], signal: AbortSignal): Promise<string> {
    const { game, session } = this.stage
    const { showTurningPoint } = await import('../features/review/turning-point')
    return showTurningPoint(game, session.game, places, () => this.run('review'), signal)
  }

  sendStatus(): void {
    const { status } = this
    if (deepEqual(status, this.#sentStatus)) return
    this.#sentStatus = status
    this.#hud.showStatus(status)
    void main.request('showStatus', status)
  }

  /** A fresh board that nobody asked for is shown, and its clock waits for the first move. A match stays paused. */
  #standBy(): void {
    const { loop } = this.stage
    if (isSolo(this.session.mode)) loop.dispatch('standBy')
    afterFirstPaint(() => loop.phase === 'waiting' && showCaption(say('stage.clockWaits')))
  }

  #createStage<M extends ModeId>(session: Session<M>): Stage<M> {
    return new Stage(byId('stage'), session, this.games[session.mode], this)
  }

  #emit(event: HostEvent): void {
    this.#events.dispatchEvent(new Event(event))
  }

  #swapStage<M extends ModeId>(session: Session<M>, isNew: boolean): void {
    // What was said of a copy or a paste, and what was offered with it, is about the game that leaves.
    dismissNotices('clipboard')
    this.stage.close()
    this.stage = this.#createStage(session)
    this.stage.open(isNew)
    this.#emit('staged')
  }
}
