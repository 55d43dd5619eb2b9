// Compares key-to-pixel time and late frames in a match against Coach with the same keys in Marathon.
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { COACH_LEVEL } from '../../src/shared/engine'
import { lateFramesDuring, withApp } from '../page/app'
import { median, percentile, type Suite } from '../suite'
import { type KeyPlan, newProfile, timeKeys } from './probe'
import { TILEFALL } from './programs'

const ROUNDS = 3
const PRESSES = 40
/** The piece is never dropped, so no garbage rises and it is still falling when the measuring ends. */
const FRAME_SECONDS = 15
const KEY_GAP_MS = 70

const EMPTY = { field: [] }
const SOLO = { mode: 'bucket', position: EMPTY }
const MATCH = {
  mode: 'versus',
  rules: { players: [{}, { computer: COACH_LEVEL }] },
  position: { left: { bucket: EMPTY }, right: { bucket: EMPTY } },
}

/** `region` lies inside the player's bucket, clear of the meter and of all that the computer moves. */
function latenciesIn(save: object, region: string): number[] {
  const path = join(newProfile(), 'bench.tilefall')
  writeFileSync(path, JSON.stringify({ app: 'tilefall', format: 1, ...save }))
  const plan: KeyPlan = {
    keys: 'Left,Right',
    presses: PRESSES,
    region,
    'begin-chord': 'p',
    'begin-ms': 3000,
    'pause-chord': 'p',
  }
  const answered = timeKeys([...TILEFALL, path], plan).latenciesMs.filter((ms) => ms !== null)
  if (answered.length < PRESSES) throw new Error(`Only ${answered.length} of ${PRESSES} presses were answered.`)
  return answered
}

function lateFramesIn(save: typeof SOLO | typeof MATCH): Promise<number> {
  const keys = Array.from({ length: (FRAME_SECONDS * 1000) / KEY_GAP_MS }, (_, index) => ['Left', 'Right'][index % 2]!)
  return withApp(save, async (app) => {
    await app.keys('p')
    await app.page.locator('#stage .overlay').waitFor({ state: 'hidden' })
    const late = await lateFramesDuring(app, () => app.burst(keys, KEY_GAP_MS))
    const placed = app.stored('versus')?.position.sides[1].bucket.pieces ?? 0
    if (save === MATCH && placed < 2 * FRAME_SECONDS) throw new Error(`Coach placed only ${placed} pieces.`)
    return late
  })
}

export const versus: Suite = {
  name: 'versus',
  async run() {
    const solo: number[] = []
    const match: number[] = []
    for (let round = 0; round < ROUNDS; round++) {
      solo.push(...latenciesIn(SOLO, '.38,.1,.24,.75'))
      match.push(...latenciesIn(MATCH, '.11,.1,.24,.75'))
    }
    const row = (latencies: number[], late: number) => ({
      p50Ms: median(latencies),
      p95Ms: percentile(latencies, 95),
      late,
    })
    const rows = { solo: row(solo, await lateFramesIn(SOLO)), match: row(match, await lateFramesIn(MATCH)) }
    console.table(rows)
    return [
      { name: 'against Coach: key to pixel, p50 / solo', value: rows.match.p50Ms / rows.solo.p50Ms, limit: 1.2 },
      { name: 'against Coach: key to pixel, p95 / solo', value: rows.match.p95Ms / rows.solo.p95Ms, limit: 1.5 },
      { name: 'against Coach: % of frames late', value: rows.match.late, limit: 1 },
    ]
  },
}
