// How long a piece takes to fall one row. Time is counted in millionths of a tick, so that it is always whole.

import type { BucketRules } from './rules'

export const TICK = 1_000_000
export const LOCK_DELAY_TICKS = 30
export const LOCK_RESTARTS = 15

// (0.8 − 0.007 × (level − 1)) ^ (level − 1) seconds, written out because Math.pow may differ between machines.
const CURVE = [
  60_000_000, 47_580_000, 37_067_760, 28_363_748, 21_311_816, 15_720_213, 11_380_635, 8_084_084, 5_632_935, 3_849_095,
  2_578_575, 1_693_061, 1_089_200, 686_361, 423_517, 255_813, 151_205, 87_428, 49_434, 27_324,
]

export function timePerRow(gravity: BucketRules['gravity'], level: number): number {
  if (gravity === 'off') return Infinity
  if (gravity === 'beat') return Math.max(6, 48 - 4 * (level - 1)) * TICK
  return CURVE[Math.min(level, CURVE.length) - 1]!
}
