// Helpers for the suites that drive the real app through Playwright.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { Tilefall } from '../../test/e2e/support/tilefall'

const FRAME_MS = 1000 / 60

/** Runs the app on a new profile, with a hand-typed save if one is given. */
export async function withApp<T>(save: object | null, use: (app: Tilefall) => Promise<T>): Promise<T> {
  const folder = mkdtempSync(join(tmpdir(), 'tilefall-'))
  const path = join(folder, 'bench.tilefall')
  writeFileSync(path, JSON.stringify({ app: 'tilefall', format: 1, ...save }))
  const app = await Tilefall.launch(join(folder, 'profile'), ...(save ? [path] : []))
  try {
    return await use(app)
  } finally {
    await app.quit()
    rmSync(folder, { recursive: true, force: true })
  }
}

/** Returns the percentage of frames, at 60 a second, that were missed while `work` ran. */
export async function lateFramesDuring({ page }: Tilefall, work: () => Promise<unknown>): Promise<number> {
  const times = await page.evaluateHandle<number[]>(
    '(() => { const times = []; const note = (now) => Object.isFrozen(times) || (times.push(now), requestAnimationFrame(note)); requestAnimationFrame(note); return times })()',
  )
  await work()
  const seen = await times.evaluate((noted) => Object.freeze(noted))
  const due = Math.round((seen.at(-1)! - seen[0]!) / FRAME_MS) + 1
  return (100 * (due - seen.length)) / due
}
