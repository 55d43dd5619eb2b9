// A review ends with one habit. Each aim counts what its habits would have gained in its own unit, and the largest wins.

import type { JudgedTurn } from '../review/judge'
import type { BucketFault } from '../faults'

export type HabitKind =
  | 'look-ahead'
  | 'hard-drop'
  | 'finesse'
  | 'quick-keys'
  | 'no-holes'
  | 'uncover'
  | 'flat-stack'
  | 'use-hold'
  | 'keep-gap'
  | 'take-lines'
  | 'cancel'
  | 'build-tetrises'
  | 'take-tetrises'
  | 'take-spins'
  | 'build-spins'

export interface Habit {
  readonly kind: HabitKind
  readonly gain: number
  readonly unit: 'seconds' | 'pieces' | 'points' | 'mistakes'
}

export type Gains = Partial<Record<HabitKind, number>>

/** Null if no habit would gain one whole unit. */
export function bestHabit(gains: Gains, unit: Habit['unit']): Habit | null {
  const [kind, gain] = Object.entries(gains).toSorted((a, b) => b[1] - a[1])[0] ?? []
  return gain !== undefined && gain >= 1 ? { kind: kind as HabitKind, gain: Math.round(gain), unit } : null
}

const CURES: Record<BucketFault['kind'], HabitKind> = {
  'tops-out': 'flat-stack',
  'covers-holes': 'no-holes',
  'misses-four': 'take-tetrises',
  'misses-spin': 'take-spins',
  'blocks-slot': 'take-spins',
  'breaks-back-to-back': 'build-tetrises',
  'misses-cancel': 'cancel',
  'passes-lines': 'take-lines',
  'leaves-holes': 'uncover',
  'leaves-wells': 'flat-stack',
  'buries-hole': 'uncover',
  'raises-stack': 'flat-stack',
  'builds-tower': 'flat-stack',
  roughens: 'flat-stack',
}

/** How many mistakes each habit would have prevented. */
export function countMistakes(turns: readonly JudgedTurn[]): Gains {
  const gains: Gains = {}
  for (const { mistake, neededHold, move } of turns) {
    const kind = mistake && (neededHold && !move.hold ? 'use-hold' : CURES[mistake.reason.kind])
    if (kind) gains[kind] = (gains[kind] ?? 0) + 1
  }
  return gains
}

/** The habit that would have prevented most mistakes. */
export function habitAgainstMistakes(turns: readonly JudgedTurn[]): Habit | null {
  return bestHabit(countMistakes(turns), 'mistakes')
}
