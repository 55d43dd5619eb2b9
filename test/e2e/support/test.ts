import { mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { test as base, expect } from '@playwright/test'
import { ensureTestDisplay } from '../../../scripts/lib/display.mjs'
import type { Game } from '../../../src/shared/save/game'
import { storeGames } from '../../support/bot-games'
import { Tilefall } from './tilefall'

/** The screen of hosted Windows and macOS runners. A test that needs a larger one then fails on Linux too. */
const SCREEN = '1024x768'

interface Fixtures {
  /** A scratch folder. The app's profile is its `profile` subfolder. */
  folder: string
  /** Starts the app. A second launch in one test finds the profile as the first left it. */
  launch: (...args: string[]) => Promise<Tilefall>
  /** Writes a file into the scratch folder and gives its path. */
  file: (name: string, content: string | Uint8Array) => string
  /** Puts games in the profile before a launch. The app opens the last one that has a move, which fixes the deal. */
  store: (...games: Game[]) => void
}

export const test = base.extend<Fixtures, { display: void }>({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  display: [async ({}, use) => use(await ensureTestDisplay(SCREEN)), { scope: 'worker', auto: true }],
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  async folder({}, use) {
    // The app reports real paths, and the temporary folder can be a link on macOS or a short name on Windows.
    const folder = realpathSync.native(mkdtempSync(join(tmpdir(), 'tilefall-')))
    await use(folder)
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 })
  },
  async launch({ folder }, use) {
    const apps: Tilefall[] = []
    await use(async (...args) => {
      apps.push(await Tilefall.launch(join(folder, 'profile'), ...args))
      return apps.at(-1)!
    })
    for (const app of apps) await app.quit()
    expect(
      apps.flatMap((app) => app.errors),
      'errors in the page',
    ).toEqual([])
  },
  async file({ folder }, use) {
    await use((name, content) => {
      writeFileSync(join(folder, name), content)
      return join(folder, name)
    })
  },
  async store({ folder }, use) {
    await use((...games) => storeGames(join(folder, 'profile'), games))
  },
})

/** A save as a person would type it. */
export function typedSave(mode: string, position: object, rules?: object): string {
  return JSON.stringify({ app: 'tilefall', format: 1, mode, rules, position })
}

export { expect }
