// Every way in which a window, its page or the whole app can end, and what is done so that no move is lost to it.

import { app, type BrowserWindow, powerMonitor } from 'electron'
import type { Desktop } from './desktop'
import { askAboutUnstoredGames } from '../files/dialogs'
import { readPlacement } from './window'

/** A page that dies again this soon would most likely die for ever, so it is not reloaded at full speed. */
const CRASH_LOOP_MS = 2000

export class Shutdown {
  readonly #desktop: Desktop
  #phase: 'running' | 'storing' | 'stored' = 'running'

  /** Must be made after the app is ready, or Electron's own signal handlers replace these. */
  constructor(desktop: Desktop) {
    this.#desktop = desktop
    app.on('before-quit', (event) => {
      if (this.#phase === 'stored') return
      event.preventDefault()
      if (this.#phase === 'running') void this.#quit()
    })
    app.on('window-all-closed', () => process.platform !== 'darwin' && app.quit())
    app.on('browser-window-created', (_event, window) => this.#watch(window))
    for (const signal of ['SIGTERM', 'SIGINT', 'SIGHUP']) process.on(signal, () => void this.#leaveNow())
  }

  /** Apart from the rest because on Linux it waits for the system bus, which start-up should not. */
  watchPower(): void {
    powerMonitor.on('suspend', () => void this.#store())
    powerMonitor.on('lock-screen', () => void this.#store())
    powerMonitor.on('shutdown', (event?: Electron.Event) => {
      event?.preventDefault()
      void this.#leaveNow()
    })
  }

  #watch(window: BrowserWindow): void {
    window.on('close', (event) => {
      if (this.#phase === 'stored') return
      event.preventDefault()
      if (process.platform === 'darwin') void this.#store().then(() => window.isDestroyed() || window.destroy())
      else app.quit()
    })
    // Windows skips before-quit at logout.
    window.on('query-session-end', (event) => {
      event.preventDefault()
      void this.#leaveNow()
    })
    // In a forced shutdown only this comes, and nothing that it leaves for later is waited for.
    window.on('session-end', () => {
      void this.#leaveNow()
      this.#desktop.store.writer.flushNow()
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
    const { page, store, window } = this.#desktop
    if (window) store.state.change({ window: readPlacement(window) })
    store.storeMissing()
    // What main already has goes out at once, in case the system does not wait for the page's answer.
    await Promise.all([store.writer.flush(), page.flush()])
    await Promise.all([store.writer.flush(), this.#desktop.finishSaving()])
  }

  async #quit(): Promise<void> {
    this.#phase = 'storing'
    await this.#store()
    const mayLeave = await this.#rescueUnstored()
    // The system may have ended us while the player was being asked.
    if (this.#phase !== 'storing') return
    this.#phase = mayLeave ? 'stored' : 'running'
    if (mayLeave) this.#exit()
  }

  /** Offers to save each game that the disk has refused, not only the one on screen. Gives whether to quit. */
  async #rescueUnstored(): Promise<boolean> {
    const { store, files } = this.#desktop
    const { trouble } = store.writer
    const atRisk = store.unstored().filter((game) => !files.isSaved(game))
    if (!trouble || atRisk.length === 0) return true
    const choice = await askAboutUnstoredGames(this.#desktop.ensureWindow(), trouble, atRisk.length)
    if (choice !== 'save') return choice === 'leave'
    for (const { id } of atRisk) if (!(await this.#desktop.save('saveAs', id))) return false
    return true
  }

  /** For when the system is ending us, and nobody is there to answer a question. */
  async #leaveNow(): Promise<void> {
    this.#phase = 'storing'
    await this.#store()
    this.#phase = 'stored'
    this.#exit()
  }

  #exit(): void {
    this.#desktop.folderWatch.stop()
    this.#desktop.store.writer.stop()
    // Closing would wait for the page, which may be hung, and which has nothing more to give.
    this.#desktop.window?.destroy()
    app.quit()
  }
}
