// Learn's Progress page, and start-up, with five thousand stored games and as many studies as are ever kept.
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { reviewGame, summarizeReview } from '../../src/shared/ai/merge'
import { replayTurns } from '../../src/shared/ai/moves'
import { History } from '../../src/shared/engine'
import { MERGE_GAME, toMergeView } from '../../src/shared/games/merge'
import { judgeForMining, mineBucketGame } from '../../src/shared/learn/bucket/puzzles'
import { mineMergeGame } from '../../src/shared/learn/merge/puzzles'
import { runToEnd } from '../../src/shared/learn/mining'
import { type Findings, MAX_STUDIES, type Study } from '../../src/shared/learn/study'
import type { Game } from '../../src/shared/save/game'
import { Tilefall } from '../../test/e2e/support/tilefall'
import { cornerGame, storeGames, tidyGame } from '../../test/support/bot-games'
import { loadModels } from '../coach/merge-players'
import { newProfile, timeFirstPaint } from '../desktop/probe'
import { TILEFALL } from '../desktop/programs'
import { median, type Suite } from '../suite'

const COUNT = 5000
const OPENINGS = 5
const LAUNCHES = 15
const MINUTE_MS = 60_000

function minedGames(): { game: Game; findings: Findings }[] {
  const [merge, bucket] = [cornerGame('1024', 3), tidyGame('marathon', 1, 300, 4)]
  const turns = replayTurns(MERGE_GAME, new History('1024', merge.position, merge.history))
  const moves = Array.from(turns, ({ before, move }) => ({ view: toMergeView(before), move }))
  const models = loadModels(merge.position.rules)
  const reviewed = summarizeReview(moves, reviewGame(moves, 'casual', models), 'casual')
  return [
    { game: merge, findings: runToEnd(mineMergeGame(reviewed, models)) },
    {
      game: bucket,
      findings: runToEnd(mineBucketGame(judgeForMining(new History('bucket', bucket.position, bucket.history)))),
    },
  ]
}

async function createUsedHome(): Promise<{ home: string; profile: string }> {
  const home = newProfile()
  const profile = join(home, 'Tilefall')
  await (await Tilefall.launch(profile)).quit()
  return { home, profile }
}

function fill(profile: string): void {
  const mined = minedGames()
  const games = Array.from({ length: COUNT }, (_, index) => ({
    ...mined[index % mined.length]!.game,
    id: `stored-game-${index}`,
    playedAt: new Date(Date.UTC(2026, 10, 1) - index * MINUTE_MS).toISOString(),
  }))
  const studies = games.slice(0, mined.length * MAX_STUDIES.own).map(({ id, mode, playedAt, result }, index): Study => {
    const { findings } = mined[index % mined.length]!
    return { game: id, isSimulated: false, mode, playedAt, turns: result.turns, ...findings }
  })
  storeGames(profile, games)
  mkdirSync(join(profile, 'learn/studies'), { recursive: true })
  for (const value of studies) {
    const record = { id: value.game, changedAt: value.playedAt, value }
    writeFileSync(join(profile, 'learn/studies', `${record.id}.json`), JSON.stringify(record))
  }
}

/** From the menu item to the drawn page, as the first thing done after a launch. */
async function timeOpening(profile: string): Promise<number> {
  const app = await Tilefall.launch(profile)
  await app.page.waitForTimeout(1000)
  const began = performance.now()
  await app.menu('progress')
  await app.page.waitForFunction(() => document.querySelector('.trend'), null, { timeout: MINUTE_MS })
  const ms = Math.round(performance.now() - began)
  await app.quit()
  return ms
}

export const progress: Suite = {
  name: 'progress',
  async run() {
    const [none, many] = [await createUsedHome(), await createUsedHome()]
    fill(many.profile)
    console.log(`Opening while the index of ${COUNT} games is built: ${await timeOpening(many.profile)} ms`)
    const openings: number[] = []
    while (openings.length < OPENINGS) openings.push(await timeOpening(many.profile))
    console.log(`Opening after that: ${openings.join(', ')} ms`)
    const ratios = Array.from(
      { length: LAUNCHES },
      () => timeFirstPaint(TILEFALL, many.home) / timeFirstPaint(TILEFALL, none.home),
    )
    return [
      { name: `Progress with ${COUNT} games, ms`, value: median(openings), limit: 500 },
      { name: `launch with ${COUNT} games and their puzzles / with none`, value: median(ratios), limit: 1.05 },
    ]
  },
}
