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
/** Pieces go left, right and down the middle in turn, slowly enough that the bucket does not fill. */
const DROPS = ['Left', 'Right', 'x'].map((key) => `${`${key},`.repeat(4)}${'x,z,'.repeat(4)}space`).join()

const memoryAfter = (command: string[], plan: KeyPlan): number =>
  timeKeys(command, { ...plan, presses: A_MINUTE_OF_PRESSES }).memoryMb

/** These keys lose nearly half of all games within the minute, and a loss loads the coach. So the deal is chosen. */
function tilefallWithGame(isLost: boolean): string[] {
  const slides = SLIDES.keys.split(',').map((key) => ACTION_BY_DIRECTION[key.toLowerCase() as Direction])
  for (let seed = 1; ; seed++) {
    const game = dealt('1024', MERGE_VARIANTS['1024'], { seed })
    let state = game.position
    for (let press = 0; press < A_MINUTE_OF_PRESSES; press++)
      state = mergeMode.step(state, slides[press % slides.length]!).state
    if (isStuck(state.board) !== isLost) continue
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
      '1024, lost and reviewed': memoryAfter(tilefallWithGame(true), SLIDES),
      bucket: memoryAfter(TILEFALL, bucket),
      'empty window': memoryAfter(EMPTY_WINDOW, SLIDES),
    }
    console.table(megabytes)
    return (['1024', '1024, lost and reviewed', 'bucket'] as const).map((mode) => ({
      name: `${mode}: memory after a minute of play / empty window`,
      value: megabytes[mode] / megabytes['empty window'],
      limit: 1.15,
    }))
  },
}
