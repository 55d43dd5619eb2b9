// Reads and changes the running app's state, which may be ahead of the disk.

import { expect } from '@playwright/test'
import { isStuck, mergeMode, type ModeId } from '../../../src/shared/engine'
import type { Game } from '../../../src/shared/save/game'
import type { Bridge } from '../../../src/shared/ipc'
import type { Tilefall } from './tilefall'

export type PageWindow = Window & typeof globalThis & { tilefall: Bridge }

/** A mode's current game as main has it. */
export function currentGame<M extends ModeId>(app: Tilefall, mode: M): Promise<Game<M>> {
  const ask = (mode: ModeId) => (window as PageWindow).tilefall.request('currentGame', mode)
  return app.page.evaluate(ask, mode as ModeId) as Promise<Game<M>>
}

/** Chooses an entry of Open Recent or Recent Games. */
export function chooseRecent(app: Tilefall, list: 'recentFiles' | 'recentGames', index: number): Promise<void> {
  return app.electron.evaluate(
    ({ Menu }, { list, index }) =>
      void Menu.getApplicationMenu()!.getMenuItemById(list)!.submenu!.items[index]!.click(),
    { list, index },
  )
}

export function recentLabels(app: Tilefall, list: 'recentFiles' | 'recentGames'): Promise<string[]> {
  return app.electron.evaluate(({ Menu }, list) => {
    const { items } = Menu.getApplicationMenu()!.getMenuItemById(list)!.submenu!
    return items.map(({ label }) => label)
  }, list)
}

const ARROWS = [
  ['L', 'ArrowLeft'],
  ['D', 'ArrowDown'],
  ['R', 'ArrowRight'],
  ['U', 'ArrowUp'],
] as const

/** Makes `slides` unblocked slides in 1024, and waits until the board shows them. */
export async function slide(app: Tilefall, slides: number): Promise<void> {
  const shown = await app.board()
  await expect.poll(async () => (await currentGame(app, '1024'))?.position.board).toEqual(shown)
  let { position } = await currentGame(app, '1024')
  for (let made = 0, tried = 0; made < slides && !isStuck(position.board); tried++) {
    const [action, key] = ARROWS[tried % ARROWS.length]!
    const { state } = mergeMode.step(position, action)
    if (state === position) continue
    await app.keys(key)
    position = state
    made++
  }
  await expect.poll(() => app.board()).toEqual(position.board)
}

/** Runs a script in the page through main. This still works after a crash, when Playwright has lost the page. */
export function inPage(app: Tilefall, script: string): Promise<unknown> {
  return app.electron.evaluate(
    ({ BrowserWindow }, script) => BrowserWindow.getAllWindows()[0]!.webContents.executeJavaScript(script),
    script,
  )
}
