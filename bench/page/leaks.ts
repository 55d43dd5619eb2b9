// Looks for leaks: compares the page's nodes, listeners and heap after a long autoplay and after a short one.
import type { Tilefall } from '../../test/e2e/support/tilefall'
import type { Figure, Suite } from '../suite'
import { withApp } from './app'
import type { SoloModeId } from '../../src/shared/games/games'

const WARM_UP = 5000
const MOVES = 50_000
const SETTLE_MS = 2000

const VARIANTS = { '1024': 'variant:1024', bucket: 'variant:marathon' } as const

/** Plays whole games at full speed until so many slides, or keys in the bucket, have been made. */
async function autoplay(app: Tilefall, mode: SoloModeId, moves: number): Promise<void> {
  const { page } = app
  await app.menu(VARIANTS[mode])
  for (let made = 0; made < moves;) {
    await app.menu('newGame')
    await page.waitForFunction(() => !document.querySelector('.card'))
    await app.menu('autoplay')
    await page.waitForFunction(
      () =>
        [...document.querySelectorAll('button')].find((button) => button.textContent === 'Max')?.click() ??
        Boolean(document.querySelector('.card')),
      null,
      { polling: 100 },
    )
    await page.waitForTimeout(250)
    const { position } = app.stored(mode)!
    made += 'keys' in position ? position.keys : position.moves
  }
}

/** Read on a new game each time, so that the two readings are of the same screen. */
async function measureMemory(app: Tilefall): Promise<{ nodes: number; listeners: number; heapKb: number }> {
  await app.menu('variant:2048-5x5')
  await app.page.waitForTimeout(SETTLE_MS)
  const devTools = await app.page.context().newCDPSession(app.page)
  for (let pass = 0; pass < 3; pass++) await devTools.send('HeapProfiler.collectGarbage')
  const { nodes, jsEventListeners } = await devTools.send('Memory.getDOMCounters')
  const { usedSize } = await devTools.send('Runtime.getHeapUsage')
  await devTools.detach()
  return { nodes, listeners: jsEventListeners, heapKb: Math.round(usedSize / 1024) }
}

function growth(mode: SoloModeId): Promise<Figure[]> {
  return withApp(null, async (app) => {
    await autoplay(app, mode, WARM_UP)
    const before = await measureMemory(app)
    await autoplay(app, mode, MOVES)
    const later = await measureMemory(app)
    console.table({ [`${mode}, warmed up`]: before, [`${MOVES} moves later`]: later })
    return [
      { name: `${mode}: nodes later / before`, value: later.nodes / before.nodes, limit: 1.02 },
      { name: `${mode}: listeners later / before`, value: later.listeners / before.listeners, limit: 1 },
      // The heap also holds the code that the compiler has optimised meanwhile.
      { name: `${mode}: heap later / before`, value: later.heapKb / before.heapKb, limit: 1.15 },
    ]
  })
}

export const leaks: Suite = { name: 'leaks', run: async () => [...(await growth('1024')), ...(await growth('bucket'))] }
