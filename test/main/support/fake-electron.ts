// As much of Electron as main uses, behaving as its documentation says. It stands in for the systems we cannot run.

import { EventEmitter } from 'node:events'
import type { MenuItemConstructorOptions } from 'electron'
import { vi } from 'vitest'
import type { Message } from '../../../src/shared/ipc'

/** Gives whether a listener prevented the default. */
export function emitCancellable(target: EventEmitter, name: string, ...args: unknown[]): boolean {
  let isPrevented = false
  target.emit(name, { preventDefault: () => (isPrevented = true) }, ...args)
  return isPrevented
}

type FakeItem = Omit<MenuItemConstructorOptions, 'submenu' | 'click'> & {
  submenu?: FakeMenu
  click?: () => void
}

class FakeMenu extends EventEmitter {
  readonly items: FakeItem[]

  constructor(template: MenuItemConstructorOptions[]) {
    super()
    this.items = template.map(
      ({ submenu, ...item }) =>
        ({ ...item, submenu: Array.isArray(submenu) ? new FakeMenu(submenu) : undefined }) as FakeItem,
    )
  }

  get all(): FakeItem[] {
    return this.items.flatMap((item) => [item, ...(item.submenu?.all ?? [])])
  }

  getMenuItemById(id: string): FakeItem | undefined {
    return this.all.find((item) => item.id === id)
  }
}

export function fakeElectron(dataFolder: string) {
  const windows: FakeWindow[] = []
  const state = { menu: undefined as FakeMenu | undefined, hasQuit: false, becomeReady: () => {} }
  const ready = new Promise<void>((resolve) => (state.becomeReady = resolve))

  const app = Object.assign(new EventEmitter(), {
    whenReady: () => ready,
    commandLine: { appendSwitch: vi.fn(), getSwitchValue: () => '', hasSwitch: vi.fn(() => false) },
    getPreferredSystemLanguages: () => ['en-GB'],
    getSystemLocale: vi.fn(() => 'en-GB'),
    getPath: vi.fn((_name: string) => dataFolder),
    getVersion: () => '1.0.0',
    requestSingleInstanceLock: vi.fn(() => true),
    setAppUserModelId: vi.fn(),
    addRecentDocument: vi.fn(),
    clearRecentDocuments: vi.fn(),
    quit() {
      if (emitCancellable(app, 'before-quit')) return
      for (const window of windows.slice()) window.close()
      state.hasQuit = windows.length === 0
      if (state.hasQuit) app.emit('quit')
    },
  })

  class FakeWindow extends EventEmitter {
    readonly messages: Message[] = []
    readonly webContents = Object.assign(new EventEmitter(), {
      isDestroyed: () => this.isDestroyed(),
      send: (_channel: string, message: Message) => {
        // These come whenever they please, and have tests of their own.
        if (message.type === 'gamepads' || message.type === 'bests') return
        this.messages.push(message)
        this.emit('message', message)
      },
      copy: vi.fn(),
      backgroundThrottling: true,
    })
    title = ''
    url = ''
    readonly reload = vi.fn()
    readonly focus = vi.fn()
    readonly maximize = vi.fn()
    readonly setFullScreen = vi.fn()
    readonly loadURL = async (url: string) => void (this.url = url)
    readonly isDestroyed = () => !windows.includes(this)
    readonly isMinimized = () => false
    readonly isMaximized = () => false
    readonly isFullScreen = () => false
    readonly getNormalBounds = vi.fn(() => ({ x: 10, y: 20, width: 500, height: 600 }))
    readonly getBounds = vi.fn(() => ({ x: 10, y: 20, width: 720, height: 600 }))
    readonly getTitle = () => this.title
    readonly setTitle = (title: string) => (this.title = title)

    constructor(readonly options: object) {
      super()
      windows.push(this)
      app.emit('browser-window-created', {}, this)
    }

    close(): void {
      if (!emitCancellable(this, 'close')) this.destroy()
    }

    destroy(): void {
      if (this.isDestroyed()) throw new Error('Object has been destroyed')
      windows.splice(windows.indexOf(this), 1)
      this.emit('closed')
      if (windows.length === 0) app.emit('window-all-closed')
    }
  }

  const electron = {
    app,
    BrowserWindow: FakeWindow,
    Menu: {
      buildFromTemplate: (template: MenuItemConstructorOptions[]) => new FakeMenu(template),
      sendActionToFirstResponder: vi.fn(),
      setApplicationMenu: (menu: FakeMenu | null) => (state.menu = menu ?? undefined),
    },
    dialog: {
      showOpenDialog: vi.fn(async () => ({ canceled: true, filePaths: [] as string[] })),
      showSaveDialog: vi.fn(async (..._: unknown[]) => ({ canceled: true, filePath: '' })),
      showMessageBox: vi.fn(async (..._: unknown[]) => ({ response: 0 })),
    },
    ipcMain: Object.assign(new EventEmitter(), { handle: vi.fn() }),
    powerMonitor: new EventEmitter(),
    powerSaveBlocker: { start: vi.fn(() => 0), stop: vi.fn() },
    clipboard: { readText: async () => '' },
    nativeTheme: { themeSource: 'system' },
    protocol: { registerSchemesAsPrivileged() {}, registerBufferProtocol() {} },
    screen: { getAllDisplays: () => [{ workArea: { x: 0, y: 0, width: 1280, height: 700 } }] },
  }
  return { electron, windows, state }
}
