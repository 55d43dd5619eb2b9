// Compares key-to-pixel time while the coach works on another thread with the same keys while it is idle.
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { writeGame } from '../../src/shared/save/write-game'
import { cornerGame, storeGames, tidyGame } from '../../test/support/bot-games'
import { type Figure, median, type Suite } from '../suite'
import { SLIDES } from './keys'
import { type KeyPlan, type KeyReading, newProfile, timeKeys } from './probe'
import { TILEFALL } from './programs'

const ROUNDS = 3
/** Percent of one core, read after the last press. Less means that the work ended before the measuring did. */
const AT_WORK_PERCENT = 30
const GAMES_TO_MINE = 30
const PIECES_TO_REVIEW = 12_000

/** Opening Learn starts mining, which runs only after a second without a key. So these keys come more slowly. */
const SLOW_SLIDES: KeyPlan = {
  ...SLIDES,
  presses: 12,
  'gap-ms': 1800,
  'begin-chord': 'Control_L+u',
  'then-chord': 'Escape',
  'begin-ms': 2500,
}
const STEPS: KeyPlan = { keys: 'Right', presses: 20, region: '.3,.1,.4,.6', 'begin-ms': 2500 }

function whileMining(isBusy: boolean): KeyReading {
  const home = newProfile()
  const games = Array.from({ length: isBusy ? GAMES_TO_MINE : 0 }, (_, seed) => cornerGame('2048', seed))
  storeGames(join(home, 'Tilefall'), games)
  return timeKeys(TILEFALL, SLOW_SLIDES, home)
}

/** The keys step through the game: in its review, or at rest in its replay, which is the same panel. */
function whileReviewing(isBusy: boolean): KeyReading {
  const path = join(newProfile(), 'bench.tilefall')
  writeFileSync(path, writeGame(tidyGame('practice', 1, PIECES_TO_REVIEW)))
  return timeKeys([...TILEFALL, path], { ...STEPS, 'begin-chord': isBusy ? 'Control_L+r' : 'Control_L+Shift_L+r' })
}

function compare(work: string, measure: (isBusy: boolean) => KeyReading): Figure {
  const latenciesWhen = (isBusy: boolean): number[] => {
    const { latenciesMs, idleCpuPercent } = measure(isBusy)
    if (idleCpuPercent > AT_WORK_PERCENT !== isBusy)
      throw new Error(
        `The app used ${idleCpuPercent}% of a core when ${work} was meant to be ${isBusy ? 'on' : 'off'}.`,
      )
    return latenciesMs.filter((ms) => ms !== null)
  }
  const rounds = Array.from({ length: ROUNDS }, () => ({ rest: latenciesWhen(false), busy: latenciesWhen(true) }))
  const [restMs, busyMs] = (['rest', 'busy'] as const).map((when) => median(rounds.flatMap((round) => round[when])))
  console.table({ [work]: { restMs, busyMs } })
  return { name: `key to pixel, p50, during ${work} / at rest`, value: busyMs! / restMs!, limit: 1.2 }
}

export const busy: Suite = {
  name: 'busy',
  run: () => [compare('mining', whileMining), compare('a review', whileReviewing)],
}
