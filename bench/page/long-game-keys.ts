// Measures the longest that a key blocks the app, right after it opens a game of a million actions.
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from '@playwright/test'
import type { Game } from '../../src/shared/save/game'
import { writeGame } from '../../src/shared/save/write-game'
import { Tilefall } from '../../test/e2e/support/tilefall'
import { storeGames } from '../../test/support/bot-games'

const LONG_TIMEOUT = { timeout: 300_000 }

interface TraceEvent {
  name: string
  pid: number
  tid: number
  /** Processor time in microseconds. */
  tdur?: number
  args?: { name?: string }
}

export interface Stall {
  pageMs: number
  mainMs: number
}

/** The longest single task of the page and of main, in processor time. */
async function stallDuring({ page }: Tilefall, work: () => Promise<unknown>): Promise<Stall> {
  const devTools = await page.context().newCDPSession(page)
  const events: TraceEvent[] = []
  devTools.on('Tracing.dataCollected', ({ value }) => events.push(...(value as unknown as TraceEvent[])))
  await devTools.send('Tracing.start', { traceConfig: { includedCategories: ['toplevel'] } })
  await work()
  await page.waitForTimeout(500)
  await Promise.all([
    new Promise((done) => devTools.once('Tracing.tracingComplete', done)),
    devTools.send('Tracing.end'),
  ])
  const longestOn = (thread: string): number => {
    const threads = events.filter(({ name, args }) => name === 'thread_name' && args?.name === thread)
    const tasks = events.filter(({ pid, tid }) => threads.some((named) => named.pid === pid && named.tid === tid))
    if (tasks.length === 0) throw new Error(`Nothing was traced on ${thread}.`)
    return tasks.reduce((most, { tdur = 0 }) => Math.max(most, tdur / 1000), 0)
  }
  return { pageMs: longestOn('CrRendererMain'), mainMs: longestOn('CrBrowserMain') }
}

async function moves(app: Tilefall): Promise<void> {
  await app.keys('Escape')
  await app.burst(['Left', 'Down', 'Right', 'Up', 'Space', 'Left', 'Space', 'Down', 'Space'], 200)
}

const TRIALS: Record<string, (app: Tilefall) => Promise<unknown>> = {
  'undo, redo': async (app) => {
    await app.menu('undo')
    await expect(app.page.locator('#tag')).toHaveText('Assisted', LONG_TIMEOUT)
    await app.menu('redo')
  },
  'moves past the limit, undo': async (app) => {
    await moves(app)
    await app.menu('undo')
    await expect(app.page.locator('#tag')).toHaveText('Assisted', LONG_TIMEOUT)
  },
  'Replay, End': async (app) => {
    await app.menu('replay')
    const slider = app.panel.getByRole('slider')
    await slider.waitFor(LONG_TIMEOUT)
    await app.keys('End')
    await expect(slider).toHaveValue((await slider.getAttribute('max'))!, LONG_TIMEOUT)
  },
  Review: async (app) => {
    await app.menu('review')
    await app.panel.getByRole('progressbar').waitFor(LONG_TIMEOUT)
    await app.page.waitForTimeout(3000)
  },
}

export async function keyStalls(game: Game, folder: string): Promise<Record<string, Stall>> {
  const stalls: Record<string, Stall> = {}
  for (const [index, [name, trial]] of Object.entries(TRIALS).entries()) {
    const profile = join(folder, `${game.mode} ${index}`)
    storeGames(profile, [game])
    const app = await Tilefall.launch(profile)
    stalls[name] = await stallDuring(app, () => trial(app)).finally(() => app.quit())
  }
  const [profile, path] = [join(folder, `${game.mode} empty`), join(folder, 'long.tilefall')]
  mkdirSync(profile)
  writeFileSync(path, writeGame(game))
  const app = await Tilefall.launch(profile)
  stalls['Open'] = await stallDuring(app, async () => {
    await app.open(path)
    await expect.poll(() => app.title(), LONG_TIMEOUT).toContain('long.tilefall')
  }).finally(() => app.quit())
  return stalls
}
