// Compares memory after a minute of play with an empty Electron window that gets the same keys.
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { ACTION_BY_DIRECTION, type Direction, isStuck, MERGE_VARIANTS, mergeMode } from '../../src/shared/engine'
import { writeGame } from '../../src/shared/save/write-game'
import { dealt } from '../../test/support/games'
import type { Suite } from '../suite'
import { SLIDES } from './keys'
import { type KeyPlan, newProfile, timeKeys } from './probe'
import { EMPTY_WINDOW, TILEFALL } from './programs'

const A_MINUTE_OF_PRESSES = 180
/** The probe then watches the idle app for five seconds, which makes a minute. */
const REST_MS = 55_000
/** Pieces go left, right and down the middle in turn, slowly enough that the bucket does not fill. */
const DROPS = ['Left', 'Right', 'x'].map((key) => `${`${key},`.repeat(4)}${'x,z,'.repeat(4)}space`).join()

const memoryAfter = (command: string[], plan: KeyPlan): number =>
  timeKeys(command, { ...plan, presses: A_MINUTE_OF_PRESSES }).memoryMb

/**
 * These keys lose nearly half of all games within the minute, and a loss loads the coach. So the deal is chosen:
 * it is lost on the last press, or not at all.
 */
function tilefallWithGame(isLost: boolean): string[] {
  const slides = SLIDES.keys.split(',').map((key) => ACTION_BY_DIRECTION[key.toLowerCase() as Direction])
  for (let seed = 1; ; seed++) {
    const game = dealt('1024', MERGE_VARIANTS['1024'], { seed })
    let state = game.position
    let presses = 0
    while (presses <= A_MINUTE_OF_PRESSES && !isStuck(state.board))
      state = mergeMode.step(state, slides[presses++ % slides.length]!).state
    if (presses !== (isLost ? A_MINUTE_OF_PRESSES : A_MINUTE_OF_PRESSES + 1)) continue
    const path = join(newProfile(), 'bench.tilefall')
    writeFileSync(path, writeGame(game))
    return [...TILEFALL, path]
  }
}

export const memory: Suite = {
  name: 'memory',
  run() {
    // The first Electron on a new display loads Mesa's software driver, and takes 25 MB more.
    timeKeys(EMPTY_WINDOW, { ...SLIDES, presses: 1 })
    const bucket = { ...SLIDES, keys: DROPS, 'begin-chord': 'Control_L+2', 'begin-ms': 3000, 'pause-chord': 'p' }
    const megabytes = {
      '1024': memoryAfter(tilefallWithGame(false), SLIDES),
      bucket: memoryAfter(TILEFALL, bucket),
      '1024, a minute after a loss': memoryAfter(tilefallWithGame(true), { ...SLIDES, 'rest-ms': REST_MS }),
      'empty window': memoryAfter(EMPTY_WINDOW, SLIDES),
    }
    console.table(megabytes)
    const ratio = (name: keyof typeof megabytes): number => megabytes[name] / megabytes['empty window']
    return [
      { name: '1024: memory after a minute of play / empty window', value: ratio('1024'), limit: 1.15 },
      { name: 'bucket: memory after a minute of play / empty window', value: ratio('bucket'), limit: 1.15 },
      {
        name: 'memory a minute after the coach / empty window',
        value: ratio('1024, a minute after a loss'),
        limit: 1.2,
      },
    ]
  },
}
