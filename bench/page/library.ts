// Measures start-up and Your Games with 1,000 and 10,000 stored games, compared with none.
import { join } from 'node:path'
import type { Game } from '../../src/shared/save/game'
import { Tilefall } from '../../test/e2e/support/tilefall'
import { tidyGame, cornerGame, storeGames } from '../../test/support/bot-games'
import { newProfile, timeFirstPaint } from '../desktop/probe'
import { TILEFALL } from '../desktop/programs'
import { type Figure, median, type Suite } from '../suite'
import { lateFramesDuring } from './app'

const COUNTS = [1000, 10_000]
const LAUNCHES = 25
const SCROLL_PX_A_SECOND = 3000
const SCROLL_SECONDS = 8

function* copies(count: number): Generator<Game> {
  const games = [1, 2, 3, 4].flatMap((seed) => [cornerGame('1024', seed), tidyGame('marathon', seed, 100, 12)])
  for (let index = 0; index < count; index++) yield { ...games[index % games.length]!, id: `stored-game-${index}` }
}

/** Creates a home folder in which Tilefall has run once, and adds `count` games to it. */
async function createHomeWithGames(count: number): Promise<{ home: string; profile: string }> {
  const home = newProfile()
  const profile = join(home, 'Tilefall')
  await (await Tilefall.launch(profile)).quit()
  storeGames(profile, copies(count))
  return { home, profile }
}

async function browse(profile: string): Promise<{ openMs: number; lateFramesPercent: number }> {
  const app = await Tilefall.launch(profile)
  const began = performance.now()
  await app.menu('library')
  await app.page.waitForFunction(() => document.querySelector('.games li'), null, { timeout: 0 })
  const openMs = Math.round(performance.now() - began)
  await app.page.waitForTimeout(1000)
  const devTools = await app.page.context().newCDPSession(app.page)
  const gesture = { x: 300, y: 400, yDistance: -SCROLL_PX_A_SECOND * SCROLL_SECONDS, speed: SCROLL_PX_A_SECOND }
  const lateFramesPercent = await lateFramesDuring(app, () => devTools.send('Input.synthesizeScrollGesture', gesture))
  if ((await app.page.locator('.games').evaluate((list) => list.scrollTop)) === 0)
    throw new Error('The list did not scroll.')
  await app.quit()
  return { openMs, lateFramesPercent }
}

export const library: Suite = {
  name: 'library',
  async run() {
    const none = await createHomeWithGames(0)
    const figures: Figure[] = []
    for (const count of COUNTS) {
      const { home, profile } = await createHomeWithGames(count)
      const [rebuilding, indexed] = [await browse(profile), await browse(profile)]
      console.table({ [`${count} games, index rebuilt`]: rebuilding, [`${count} games`]: indexed })
      const ratios = Array.from(
        { length: LAUNCHES },
        () => timeFirstPaint(TILEFALL, home) / timeFirstPaint(TILEFALL, none.home),
      )
      figures.push(
        { name: `launch with ${count} games / with none`, value: median(ratios), limit: 1.05 },
        { name: `scrolling ${count} games: % of frames late`, value: indexed.lateFramesPercent, limit: 1 },
      )
    }
    return figures
  },
}
