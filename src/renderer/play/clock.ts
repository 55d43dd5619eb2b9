// The clock that the game loop uses. Tests pass a fake one.

import { TICKS_PER_SECOND } from '../../shared/engine'

export const TICK_MS = 1000 / TICKS_PER_SECOND

export type Cancel = () => void

export interface Clock {
  now(): number
  after(ms: number, work: () => void): Cancel
  nextFrame(work: (now: number) => void): Cancel
}

export const REAL_CLOCK: Clock = {
  now: () => performance.now(),
  after(ms, work) {
    const timer = setTimeout(work, ms)
    return () => clearTimeout(timer)
  },
  nextFrame(work) {
    const frame = requestAnimationFrame(work)
    return () => cancelAnimationFrame(frame)
  },
}
