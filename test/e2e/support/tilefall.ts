// Drives the real app from outside, as a player would: by its menu, its keys and its files.

import { readdirSync, readFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { _electron, type ElectronApplication, expect, type Page } from '@playwright/test'
import type { CommandId } from '../../../src/shared/ipc/commands'
import type { ModeId } from '../../../src/shared/engine'
import type { Game } from '../../../src/shared/save/game'
import { readGame } from '../../../src/shared/save/read-game'
import { type Deal, writeGameCode } from '../../../src/shared/share/codes/game-code'

export const ROOT = resolve(import.meta.dirname, '../../..')

export function readGameFile<M extends ModeId>(path: string): Game<M> {
  return readGame(readFileSync(path, 'utf8'), new Date().toISOString()).game as Game<M>
}

const KEY_BY_ACTION: Record<string, string> = {
  l: 'Left',
  r: 'Right',
  d: 'Down',
  c: 'X',
  a: 'Z',
  f: 'A',
  h: 'C',
  x: 'Space',
}

/** Turns a bucket's log, such as "llcx", into taps of the default keys, for `burst`. */
export const logToKeys = (log: string): string[] =>
  log
    .toLowerCase()
    .split('')
    .map((letter) => KEY_BY_ACTION[letter]!)

/**
 * Makes `evaluate` wait for its own turn of main's event loop, as a player's action does. Otherwise the inspector
 * interrupts whatever main is doing, and the result can be garbage collected before it is sent.
 */
function evaluateBetweenTasks(electron: ElectronApplication): void {
  const evaluate = electron.evaluate.bind(electron) as (work: unknown, given: unknown) => Promise<never>
  electron.evaluate = (work: unknown, given?: unknown) => {
    // The driver sends a function as its text.
    const toString = () =>
      `async (...args) => { await new Promise(setImmediate); return (${(work as () => void).toString()})(...args) }`
    return evaluate(
      Object.assign(() => {}, { toString }),
      given,
    )
  }
}

export class Tilefall {
  readonly errors: string[] = []

  private constructor(
    readonly electron: ElectronApplication,
    readonly page: Page,
    readonly profile: string,
  ) {
    page.on('pageerror', (error) => this.errors.push(String(error)))
    page.on('console', (message) => message.type() === 'error' && this.errors.push(message.text()))
  }

  static async launch(profile: string, ...args: string[]): Promise<Tilefall> {
    const electron = await _electron.launch({
      args: [ROOT, `--user-data-dir=${profile}`, '--lang=en-US', ...args],
      colorScheme: null,
    })
    evaluateBetweenTasks(electron)
    const app = new Tilefall(electron, await electron.firstWindow(), profile)
    await app.page.locator('#stage .board').waitFor()
    await expect.poll(() => app.title()).toContain('–')
    return app
  }

  /** Chooses a menu item, once the game allows it. */
  async menu(id: CommandId): Promise<void> {
    const choose = () =>
      this.electron.evaluate(({ Menu }, id) => {
        const item = Menu.getApplicationMenu()!.getMenuItemById(id)!
        const { enabled } = item
        if (enabled) item.click()
        return enabled
      }, id)
    await expect.poll(choose, { message: `the menu item ${id} is enabled` }).toBe(true)
  }

  title(): Promise<string> {
    return this.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0]!.getTitle())
  }

  /** Taps keys. Each press and release are sent together, so a slow machine cannot make a key repeat. */
  async keys(...keys: string[]): Promise<void> {
    for (const key of keys) await Promise.all([this.page.keyboard.down(key), this.page.keyboard.up(key)])
  }

  /** Taps keys, named as Electron names them, from inside the app. A slow test process cannot add gaps between them. */
  burst(keys: readonly string[], gapMs = 0): Promise<void> {
    return this.electron.evaluate(
      async ({ BrowserWindow }, [keyCodes, gap]) => {
        const { webContents } = BrowserWindow.getAllWindows()[0]!
        const began = performance.now()
        for (const [index, keyCode] of keyCodes.entries()) {
          if (gap > 0) await new Promise((resolve) => setTimeout(resolve, began + index * gap - performance.now()))
          for (const type of ['keyDown', 'keyUp'] as const) webContents.sendInputEvent({ type, keyCode })
        }
      },
      [keys, gapMs] as const,
    )
  }

  /** File > Open, with the system's dialog answered for us. */
  async open(path: string): Promise<void> {
    await this.electron.evaluate(({ dialog }, path) => {
      dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [path] })
    }, path)
    await this.menu('open')
  }

  /** File > Save As, likewise. */
  async saveAs(path: string): Promise<void> {
    await this.electron.evaluate(({ dialog }, path) => {
      dialog.showSaveDialog = async () => ({ canceled: false, filePath: path })
    }, path)
    await this.menu('saveAs')
  }

  async paste(text: string): Promise<void> {
    await this.electron.evaluate(({ clipboard }, text) => clipboard.writeText(text), text)
    await this.menu('paste')
  }

  /** Starts the game that a seed deals, by pasting its game code. */
  async deal(deal: Deal): Promise<void> {
    await this.paste(writeGameCode(deal)!)
    await expect.poll(() => this.stored(deal.mode)?.seed).toBe(deal.seed)
  }

  clipboard(): Promise<string> {
    return this.electron.evaluate(({ clipboard }) => clipboard.readText())
  }

  /** Sets the size of the page and leaves the window alone, so neither its frame nor a small screen limits the page. */
  async resize(width: number, height: number): Promise<void> {
    await this.page.setViewportSize({ width, height })
    await this.nextFrame()
  }

  /** Waits until the page has drawn a frame and has done the work that it puts off until then. */
  async nextFrame(): Promise<void> {
    await this.page.evaluate(
      () => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))),
    )
  }

  /** The 1024 board as a screen reader has it. */
  board(): Promise<number[][]> {
    return this.page
      .locator('#stage [role=row]')
      .evaluateAll((rows) => rows.map((row) => [...row.children].map((cell) => Number(cell.ariaLabel) || 0)))
  }

  /** The bucket's stack as drawn, from the floor up. */
  field(): Promise<string[]> {
    return this.page.locator('#stage .stack .row').evaluateAll((rows) => {
      const drawn = rows.map((row) => [...row.children].map((cell) => cell.getAttribute('data-shape')).join(''))
      return drawn.slice(0, drawn.findLastIndex((row) => /[^.]/.test(row)) + 1)
    })
  }

  /** A mode's current game as the disk has it just now. */
  stored<M extends ModeId>(mode: M): Game<M> | undefined {
    try {
      const desk = JSON.parse(readFileSync(join(this.profile, 'desk.json'), 'utf8'))
      return readGameFile(join(this.profile, 'games', `${desk.current[mode]}.tilefall`))
    } catch {
      return undefined
    }
  }

  storedFiles(): string[] {
    return readdirSync(join(this.profile, 'games')).filter((name) => name.endsWith('.tilefall'))
  }

  get notices() {
    return this.page.locator('#notices')
  }

  get card() {
    return this.page.locator('#stage .card')
  }

  get panel() {
    return this.page.getByRole('dialog')
  }

  async quit(): Promise<void> {
    await this.electron.close()
  }
}
