// Counts late frames under the hardest play, with real keys, the real clock, sound and default animations.
import { planAutoplay, bucketView } from '../../src/shared/ai/bucket'
import { bucketMode, type BucketState } from '../../src/shared/engine'
import { readBucketPosition } from '../../src/shared/games/bucket/position'
import { logToKeys } from '../../test/e2e/support/tilefall'
import { after } from '../../test/support/play'
import type { Suite } from '../suite'
import { lateFramesDuring, withApp } from './app'

const SECONDS = 30
const BUCKET_KEY_GAP_MS = 70
const TICKS_A_KEY = 4

/** At level 20 a piece lands one tick after any key, so the same keys give the same game at any pace. */
function coachKeys(start: BucketState, count: number): string {
  let state = start
  let keys = ''
  while (keys.length < count) {
    const { actions } = planAutoplay(bucketView(bucketMode.step(state, TICKS_A_KEY).state))!
    const taps = actions.filter((action) => typeof action === 'string').map((action) => action.toLowerCase())
    state = after(state, taps.map((tap) => TICKS_A_KEY + tap).join(''))
    keys += taps.join('')
  }
  return keys
}

function bucketAtLevel20(): Promise<number> {
  const save = { mode: 'bucket', rules: { startLevel: 20, goal: null }, position: { field: [] } }
  const keys = coachKeys(readBucketPosition(save.rules, save.position), (SECONDS * 1000) / BUCKET_KEY_GAP_MS)
  return withApp(save, async (app) => {
    await app.keys('p')
    await app.page.locator('.count').waitFor()
    await app.page.waitForFunction(() => !document.querySelector('.count'))
    await app.page.waitForTimeout(BUCKET_KEY_GAP_MS)
    const late = await lateFramesDuring(app, () => app.burst(logToKeys(keys), BUCKET_KEY_GAP_MS))
    const { lines, pieces, piece } = app.stored('bucket')!.position
    console.log(`bucket: ${pieces} pieces and ${lines} lines in ${SECONDS} s`)
    if (!piece) throw new Error('The game was lost before the measuring ended.')
    return late
  })
}

/** Few of these tiles can merge, so the board stays about half full and every key moves them all. */
function crowdedBoard(): Promise<number> {
  const board = Array.from({ length: 8 }, (_, row) =>
    Array.from({ length: 8 }, (_, column) => (row < 3 ? 0 : 2 ** (5 + ((row * 8 + column) % 23)))),
  )
  return withApp({ mode: '1024', rules: { goal: 2 ** 20 }, position: { board } }, async (app) => {
    const keys = Array.from({ length: SECONDS * 30 }, (_, index) => ['Left', 'Down', 'Right', 'Up'][index % 4]!)
    const late = await lateFramesDuring(app, () => app.burst(keys, 1000 / 30))
    const { moves, board: last } = app.stored('1024')!.position
    console.log(`8×8: ${moves} slides in ${SECONDS} s, ending with ${last.flat().filter(Boolean).length} tiles`)
    return late
  })
}

export const frames: Suite = {
  name: 'frames',
  run: async () => [
    { name: 'bucket at level 20: % of frames late', value: await bucketAtLevel20(), limit: 1 },
    { name: '8×8 board at 30 keys a second: % of frames late', value: await crowdedBoard(), limit: 1 },
  ],
}
