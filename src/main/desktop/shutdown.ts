// Stores the last moves whenever the window, its page or the whole app ends.

import { app, type BrowserWindow, powerMonitor } from 'electron'
import type { Game } from '../../shared/save/game'
import { describeError } from '../files/describe-error'
import { askAboutUnstoredGames, askAboutUnstoredProgress } from '../files/dialogs'
import type { Desktop } from './desktop'

/** A page that crashes again this soon will probably keep crashing, so the next reload waits this long. */
const CRASH_LOOP_MS = 2000

export class Shutdown {
  readonly #desktop: Desktop
  #phase: 'running' | 'storing' | 'stored' = 'running'

  /** Must be created after the app is ready, or Electron's own signal handlers replace these. */
  constructor(desktop: Desktop) {
    this.#desktop = desktop
    app.on('before-quit', (event) => {
      if (this.#phase === 'stored') return
      event.preventDefault()
      if (this.#phase === 'running') void this.#quit()
    })
    // A logout on Linux can skip before-quit. The process then ends as soon as this listener returns.
    app.on('quit', () => this.#phase !== 'stored' && this.#storeNow())
    app.on('window-all-closed', () => process.platform !== 'darwin' && app.quit())
    app.on('browser-window-created', (_event, window) => this.#watch(window))
    for (const signal of ['SIGTERM', 'SIGINT', 'SIGHUP']) process.on(signal, () => void this.#quitWithoutAsking())
  }

  /** Called after start-up, because on Linux it waits for the system bus. */
  watchPower(): void {
    powerMonitor.on('suspend', () => void this.#store())
    powerMonitor.on('lock-screen', () => void this.#store())
    powerMonitor.on('shutdown', (event?: Electron.Event) => {
      event?.preventDefault()
      void this.#quitWithoutAsking()
    })
  }

  #watch(window: BrowserWindow): void {
    window.on('close', (event) => {
      if (this.#phase === 'stored') return
      event.preventDefault()
      if (process.platform === 'darwin') void this.#store().then(() => window.isDestroyed() || window.destroy())
      else app.quit()
    })
    // Windows sends these two instead of before-quit. After the first, another program can still cancel the logout.
    window.on('query-session-end', (event) => {
      if (this.#storeNow()) return
      if (this.#gamesAtRisk().length === 0 && !this.#desktop.store.learn.hasUnwritten) return
      event.preventDefault()
      app.quit()
    })
    // A forced logout sends only this one, and Windows may end the process as soon as the listener returns.
    window.on('session-end', () => {
      this.#storeNow()
      void this.#quitWithoutAsking()
    })

    let lastCrash = -Infinity
    window.webContents.on('render-process-gone', () => {
      this.#desktop.page.detach()
      const wait = performance.now() - lastCrash < CRASH_LOOP_MS ? CRASH_LOOP_MS : 0
      lastCrash = performance.now()
      setTimeout(() => this.#phase !== 'stored' && !window.isDestroyed() && window.reload(), wait)
    })
  }

  async #store(): Promise<void> {
    const { page, store } = this.#desktop
    this.#desktop.rememberPlacement()
    store.storeMissing()
    // What main already has is written at once, in case the system does not wait for the page's answer.
    await Promise.all([store.writer.flush(), page.flush()])
    await Promise.all([store.writer.flush(), this.#desktop.finishSaving()])
  }

  /** Writes what main has before it returns, and asks the page for the rest. Returns whether the disk took it all. */
  #storeNow(): boolean {
    void this.#store()
    return this.#desktop.store.writer.flushNow()
  }

  /** Games whose last moves are neither in the data folder nor in a file that the player saved. */
  #gamesAtRisk(): Game[] {
    const { store, files } = this.#desktop
    return store.unstored().filter((game) => !files.isSaved(game))
  }

  async #quit(): Promise<void> {
    this.#phase = 'storing'
    await this.#store()
    const mayLeave = await this.#rescueUnstored()
    // The system may have ended the app while the player was being asked.
    if (this.#phase !== 'storing') return
    this.#phase = mayLeave ? 'stored' : 'running'
    if (mayLeave) this.#exit()
  }

  /** Offers to save each game that the disk has refused, not only the one on screen. Returns whether to quit. */
  async #rescueUnstored(): Promise<boolean> {
    const { writer, learn } = this.#desktop.store
    if (!writer.failure) return true
    const cause = describeError(writer.failure, 'write')
    if (learn.hasUnwritten && !(await askAboutUnstoredProgress(this.#desktop.ensureWindow(), cause))) return false
    const atRisk = this.#gamesAtRisk()
    if (atRisk.length === 0) return true
    const choice = await askAboutUnstoredGames(this.#desktop.ensureWindow(), cause, atRisk.length)
    if (choice !== 'save') return choice === 'leave'
    for (const { id } of atRisk) if (!(await this.#desktop.save('saveAs', id))) return false
    return true
  }

  /** For when the system ends the app, and nobody is there to answer a question. */
  async #quitWithoutAsking(): Promise<void> {
    this.#phase = 'storing'
    await this.#store()
    this.#phase = 'stored'
    this.#exit()
  }

  #exit(): void {
    this.#desktop.folderWatch.stop()
    this.#desktop.store.writer.stop()
    // Closing would wait for the page, which may be hung and has already sent its moves.
    this.#desktop.window?.destroy()
    app.quit()
  }
}
