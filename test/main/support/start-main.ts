// Runs the real main process against the fake Electron, and plays the part of its page.

import { EventEmitter } from 'node:events'
import { onTestFinished, vi } from 'vitest'
import type { Game } from '../../../src/shared/save/game'
import type { Boot, Message } from '../../../src/shared/ipc'
import { toFileContent } from '../../../src/shared/save/file-content'
import { fakeElectron } from './fake-electron'
import { scratchFolder } from './scratch'

const PLATFORM = process.platform
export const STATUS = {
  variant: '1024',
  shown: null,
  hasSelection: false,
  canUndo: true,
  canRedo: false,
  inPlay: true,
  hasMoves: true,
  autoplaying: false,
}

export const until = <T>(check: () => T): Promise<T> => vi.waitFor(check, { timeout: 20_000, interval: 5 })

/** Stops just before Electron is ready. */
export async function loadMain(platform: NodeJS.Platform, root = scratchFolder(), getsLock = true) {
  const { electron, windows, state } = fakeElectron(root)
  const signals = new EventEmitter()
  vi.resetModules()
  vi.doMock('electron', () => electron)
  vi.doMock('node:module', () => ({ enableCompileCache: () => {} }))
  const argv = vi.spyOn(process, 'argv', 'get').mockReturnValue(['tilefall'])
  // Main asks for the lock first of all. The platform changes only then, because the module loader needs the real one.
  electron.app.requestSingleInstanceLock.mockImplementation(() => {
    Object.defineProperty(process, 'platform', { value: platform })
    return getsLock
  })
  await import('../../../src/main/index')
  await vi.dynamicImportSettled()
  argv.mockRestore()

  const request = (name: string, payload?: unknown, url = windows[0]!.url): unknown => {
    const sender = { sender: windows[0]?.webContents, senderFrame: { url, parent: null } }
    return electron.ipcMain.handle.mock.calls[0]![1](sender, name, payload)
  }
  const unsent: Game[] = []
  const send = (game: Game): void => {
    request('storeGame', { content: toFileContent(game), keptTurns: 0 })
    request('showStatus', { ...STATUS, mode: game.mode, shown: { id: game.id, mode: game.mode }, typing: false })
  }
  const main = {
    ...electron,
    root,
    windows,
    state,
    signals,
    request,
    send,
    /** A game whose last moves the page gives up only when it is asked to flush. */
    holdBack: (game: Game) => void unsent.push(game),
    click: (id: string) => state.menu!.getMenuItemById(id)!.click!(),
    notices: () => windows[0]!.messages.flatMap((message) => (message.type === 'notice' ? message.notice.text : [])),
    async becomeReady() {
      const on = vi.spyOn(process, 'on').mockImplementation((name, listener) => (signals.on(name, listener), process))
      state.becomeReady()
      await until(() => windows[0]!.url)
      on.mockRestore()
    },
    async bootPage(): Promise<Boot> {
      const window = windows[0]!
      const answer = (): void => {
        if (window.isDestroyed()) return
        unsent.splice(0).forEach(send)
        request('flushed')
      }
      window
        .removeAllListeners('message')
        .on('message', ({ type }: Message) => type === 'flush' && setImmediate(answer))
      window.webContents.emit('did-finish-load')
      return (await request('boot')) as Boot
    },
    hasQuit: () => vi.waitUntil(() => state.hasQuit, { timeout: 20_000, interval: 5 }),
  }
  onTestFinished(async () => {
    if (!state.hasQuit) signals.emit('SIGTERM')
    await main.hasQuit().finally(() => {
      Object.defineProperty(process, 'platform', { value: PLATFORM })
      vi.doUnmock('electron')
    })
  })
  return main
}

export async function startMain(platform: NodeJS.Platform, game?: Game, root?: string) {
  const main = await loadMain(platform, root)
  await main.becomeReady()
  await main.bootPage()
  if (game) main.send(game)
  return main
}

export type Main = Awaited<ReturnType<typeof startMain>>
