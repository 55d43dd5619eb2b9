// Compares the time from launch to a painted board with an empty Electron window.
import { median, type Suite } from '../suite'
import { newProfile, timeFirstPaint } from './probe'
import { EMPTY_WINDOW, TILEFALL } from './programs'

const PAIRS = 41

export const start: Suite = {
  name: 'start',
  run() {
    const profile = newProfile()
    // Launches alternate, so that both programs meet the same load on the machine.
    const launchPair = () => ({
      tilefallMs: timeFirstPaint(TILEFALL, profile),
      emptyWindowMs: timeFirstPaint(EMPTY_WINDOW, profile),
    })
    // The first launch makes the profile and warms the disk cache.
    launchPair()
    const pairs = Array.from({ length: PAIRS }, launchPair)
    console.table(pairs)

    const ratio = median(pairs.map((pair) => pair.tilefallMs / pair.emptyWindowMs))
    return [{ name: 'launch to first paint / empty window', value: ratio, limit: 1.12 }]
  },
}
