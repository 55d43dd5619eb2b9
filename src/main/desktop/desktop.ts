// Connects the window, the menu and the store, and runs the commands that belong to main.

import { app, type BrowserWindow, clipboard, type Input, type WebContents } from 'electron'
import { basename } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { createQueue } from '../../shared/base/queue'
import { controlForPress } from '../../shared/games/bindings'
import { GAMES } from '../../shared/games/games'
import { variantName } from '../../shared/games/variant-key'
import { joinSentences, say } from '../../shared/i18n/say'
import type { Notice } from '../../shared/ipc'
import { type CommandId, isMainCommand, type MainCommand } from '../../shared/ipc/commands'
import { failureNotice } from '../../shared/ipc/notices'
import type { Game } from '../../shared/save/game'
import { toFileContent } from '../../shared/save/file-content'
import { clearOldDrafts } from '../disk/write-atomically'
import { dialogs, isDialogShowing, whenDialogShows } from '../files/dialogs'
import { GameFiles } from '../files/game-files'
import { FolderWatch } from '../store/folder-watch'
import { Store } from '../store/store'
import { findClipboardCommand } from './clipboard-keys'
import { AppMenu } from './menu'
import { Page } from './page'
import { toMessage } from './store-messages'
import { editText, statusForMenu } from './text-edits'
import { createWindow, readPlacement } from './window'

/** After the page asks for its game, this is long enough for its first paint. */
const START_UP_MS = 250
const OPENING_WAIT_MS = 300

export class Desktop {
  readonly page = new Page()
  readonly store: Store
  readonly files: GameFiles
  readonly folderWatch: FolderWatch
  window: BrowserWindow | undefined
  readonly #menu: AppMenu
  /** The game that the player asked for before the page was there to show it. */
  requestedGame: string | undefined
  #hasStartedUp = false
  readonly #enqueueOpening = createQueue()
  readonly #enqueueDialog = createQueue()
  readonly #enqueueCheck = createQueue()

  constructor(dataFolder: string) {
    this.store = new Store(dataFolder, (event) => this.page.send(toMessage(event)))
    this.files = new GameFiles(this.store, this.page)
    this.folderWatch = new FolderWatch(this.store, () => this.refresh())
    const actions = {
      run: (command: CommandId) => void this.run(command),
      openFile: (path: string) => void this.openFiles([path]),
      resumeGame: (id: string) => this.#resume(id),
      clearRecentFiles: () => {
        this.store.state.change({ recentFiles: [] })
        // On Windows this would empty the list of every program.
        if (process.platform === 'darwin') app.clearRecentDocuments()
        this.refresh()
      },
    }
    this.#menu = new AppMenu(actions, () => void this.page.flush())
    for (const event of ['show', 'hide'] as const) dialogs.on(event, () => this.refresh())
  }

  /** Returns the window, and opens one if there is none. On macOS the app keeps running without a window. */
  ensureWindow(): BrowserWindow {
    if (this.window) return this.window
    const window = createWindow(this.store.settings.value.skin, this.store.state.value.window, () =>
      this.rememberPlacement(),
    )
    this.window = window
    window.on('page-title-updated', (event) => event.preventDefault())
    window.webContents.on('before-input-event', (event, input) => {
      const command = findClipboardCommand(input)
      if (!command || this.page.status?.typing || this.#isPlayKey(input)) return
      event.preventDefault()
      if (!input.isAutoRepeat) void this.run(command)
    })
    window.on(
      'focus',
      () => this.#hasStartedUp && void Promise.all([this.folderWatch.look(), this.#checkRecentFiles()]),
    )
    window.on('resize', () => this.refresh())
    window.on('enter-full-screen', () => this.page.send({ type: 'fullScreen', isOn: true }))
    window.on('leave-full-screen', () => this.page.send({ type: 'fullScreen', isOn: false }))
    window.on('closed', () => {
      this.window = undefined
      this.page.detach()
      this.refresh()
    })
    return window
  }

  rememberPlacement(): void {
    const { state } = this.store
    if (this.window) state.change({ window: readPlacement(this.window, state.value.window) })
  }

  bringForward(): void {
    const window = this.ensureWindow()
    if (window.isMinimized()) window.restore()
    window.focus()
  }

  /** Brings the menu and the title up to date. */
  refresh(): void {
    const { status } = this.page
    const state = this.store.state.value
    // Names and dates need Intl, whose first use would hold up the first paint.
    const recentGames = this.#hasStartedUp ? state.recentGames : []
    this.#menu.show(
      { recentFiles: this.files.recent, recentGames },
      statusForMenu(status),
      this.window?.getBounds().width,
    )
    if (!status || !this.window || !this.#hasStartedUp) return
    const file = this.store.links.findPath(state.current[status.mode])
    const title = `${file ? basename(file) : variantName(status.variant)} – ${say('menu.app')}`
    if (title !== this.window.getTitle()) this.window.setTitle(title)
  }

  /** Connects a new page. Returns the game to show: the one that was asked for, or else the last one played. */
  async attachPage(contents: WebContents): Promise<Game | null> {
    await this.store.ready
    // Wait briefly for a file given at launch. A long one is shown later, with its progress.
    await Promise.race([this.#enqueueOpening(() => {}), setTimeout(OPENING_WAIT_MS)])
    const game = this.store.current(this.store.state.value.mode)
    this.page.attach(contents)
    if (this.window?.isFullScreen()) this.page.send({ type: 'fullScreen', isOn: true })
    void setTimeout(START_UP_MS).then(() => this.#finishStartingUp())
    return game
  }

  /** Takes each file into Your Games, and leaves the last one on screen. */
  openFiles(paths: readonly string[]): Promise<void> {
    return this.#enqueueOpening(async () => {
      const problems: string[] = []
      let notices: readonly Notice[] = []
      for (const path of paths) {
        await Promise.all([this.store.ready, this.page.flush()])
        const opened = await this.files.open(path)
        if ('problem' in opened) problems.push(opened.problem)
        else if ('game' in opened) notices = opened.notices
        else this.page.send({ type: 'pasted', text: opened.foreignText, fileName: basename(path) })
        await this.#show('game' in opened ? opened.game : null)
      }
      // These come last, because showing a game clears the notices about files.
      for (const notice of notices) this.page.notify(notice)
      if (problems.length > 0) this.page.notify({ text: joinSentences(problems), problem: true, topic: 'file' })
    }).catch(this.#reportFailure)
  }

  /** Returns whether the game was saved. Without an id, it saves the game on screen. */
  async save(how: 'save' | 'saveAs' | 'saveCopy', id?: string): Promise<boolean> {
    const saved = await this.#withDialog((window) => {
      const chosen = id ?? this.page.status?.shown?.id
      // A notice can offer Save As while a panel hides the board. It asks for a name, so it replaces nothing unasked.
      const game = chosen
        ? this.store.game(chosen)
        : how === 'saveAs' && this.store.current(this.store.state.value.mode)
      return game ? this.files[how](window, game) : undefined
    }).catch(this.#reportFailure)
    this.refresh()
    return saved ?? false
  }

  /** Waits for every Save that has been asked for, but not for a player to choose a name. */
  async finishSaving(): Promise<void> {
    await Promise.race([this.#enqueueDialog(() => {}), whenDialogShows()])
  }

  async run(command: CommandId): Promise<void> {
    if (editText(command, this.page.status, this.window?.webContents)) return this.refresh()
    if (isMainCommand(command)) await this.#runHere(command).catch(this.#reportFailure)
    else {
      this.ensureWindow()
      this.page.send({ type: 'command', command })
    }
    // A click toggles a menu item's tick by itself. This sets it to what the game says.
    this.refresh()
  }

  readonly #reportFailure = (error: unknown): undefined => {
    console.error(error)
    this.page.notify(failureNotice(error))
  }

  /** A player who has bound Ctrl may press C or V while holding it, without meaning Copy or Paste. */
  #isPlayKey({ key, code }: Input): boolean {
    const keys = this.store.settings.value[GAMES[this.store.state.value.mode].keysSetting]
    return controlForPress(keys, { key, code, ctrlKey: true }) !== undefined
  }

  async #runHere(command: MainCommand): Promise<void> {
    if (command === 'quit') return app.quit()
    const window = this.ensureWindow()
    if (command === 'fullScreen') window.setFullScreen(!window.isFullScreen())
    else if (command === 'paste') this.page.send({ type: 'pasted', text: await clipboard.readText() })
    else if (command === 'open') {
      const path = await this.#withDialog(() => this.files.choose(window))
      if (path) await this.openFiles([path])
    } else await this.save(command)
  }

  /** Pauses the game and runs `ask` after any earlier Save. Does nothing while another dialog is open. */
  #withDialog<T>(ask: (window: BrowserWindow) => Promise<T> | undefined): Promise<T | undefined> {
    if (isDialogShowing()) return Promise.resolve(undefined)
    return this.#enqueueDialog(() => this.page.flush().then(() => ask(this.ensureWindow())))
  }

  /** Does the work that was put off until after the first paint. */
  async #finishStartingUp(): Promise<void> {
    this.#hasStartedUp = true
    this.refresh()
    // Only a Save that was killed leaves a draft in a player's folder. Looking into their other folders would make
    // macOS ask for permission.
    const { savingIn } = this.store.state.value
    if (savingIn) this.store.state.change({ savingIn: null })
    void this.#checkRecentFiles()
    await this.folderWatch.look()
    await clearOldDrafts([this.store.folders(), savingIn ?? []].flat())
  }

  #resume(id: string): void {
    const game = this.store.game(id)
    if (!game) this.page.notify({ text: say('store.game-gone'), problem: true })
    void this.#enqueueOpening(() => this.#show(game)).catch(this.#reportFailure)
  }

  async #show(game: Game | null): Promise<void> {
    this.ensureWindow()
    if (game && this.page.isListening) this.page.send({ type: 'game', game })
    else if (game) {
      // The next page starts with the current game, and with the bests that this recount gives.
      this.store.update({ content: toFileContent(game), keptTurns: 0 })
      this.store.state.change({ mode: game.mode })
      this.requestedGame = game.id
      await this.store.list()
    }
    this.refresh()
  }

  async #checkRecentFiles(): Promise<void> {
    // On macOS, looking into a player's folders unasked would bring up a request for permission.
    if (process.platform === 'darwin') return
    await this.#enqueueCheck(() => this.files.checkRecent())
    this.refresh()
  }
}
