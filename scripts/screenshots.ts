// npm run screenshots: takes the pictures in docs/screenshots from the real app.
// With a folder, it takes every screen in every theme and at three sizes there instead, for looking over.

import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { tour, type Visit, showTheme } from '../test/e2e/support/tour'

const FOR_DOCS: Record<string, string> = {
  '1024': 'light',
  bucket: 'dark',
  '1024-hint': 'dark',
  '1024-review': 'dark',
  'bucket-review': 'light',
  'sprint-result': 'dark',
  games: 'light',
  records: 'dark',
  'versus-result': 'dark',
  lessons: 'light',
  drill: 'dark',
  'choose-game': 'light',
}
const SIZES = { small: [360, 480], large: [1400, 960], default: [720, 820] } as const

const forDocs: Visit = async (screen, app) => {
  const theme = FOR_DOCS[screen]
  if (!theme) return
  await showTheme(app, theme)
  await app.page.screenshot({ path: join('docs/screenshots', `${screen}.png`) })
}

const everything =
  (folder: string): Visit =>
  async (screen, app) => {
    for (const [size, [width, height]] of Object.entries(SIZES)) {
      await app.resize(width, height)
      for (const theme of ['light', 'dark', 'contrast']) {
        await showTheme(app, theme)
        await app.page.screenshot({ path: join(folder, `${size}-${theme}`, `${screen}.png`) })
      }
    }
  }

const scratch = mkdtempSync(join(tmpdir(), 'tilefall-'))
const [folder] = process.argv.slice(2)
await tour(scratch, folder ? everything(folder) : forDocs, { olderGames: 13 }).finally(() =>
  rmSync(scratch, { recursive: true, force: true }),
)
