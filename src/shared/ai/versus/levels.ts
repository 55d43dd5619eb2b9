// The computer's levels. Pace and attack are those of ranked TETR.IO players in March 2024: ranks D, B, A, S, U and X,
// and one level below them. The other values set how well a level thinks, so that it attacks that much and no more.

import type { ComputerLevel, Opponent } from '../../engine'

export interface Skill {
  readonly piecesPerSecond: number
  /** The attack that it is tuned to make against its own level. */
  readonly attackPerMinute: number
  /** How many previews it plans for, and how many positions its search keeps at each depth. */
  readonly previews: number
  readonly beamWidth: number
  /** 0 takes any line, 1 saves lines for big attacks as far as that pays, and more is greedy. */
  readonly ambition: number
  /** By how much it may misjudge a place, where a needless hole costs about a hundred. */
  readonly blur: number
  readonly holds: boolean
  /** Whether it slides pieces under overhangs, and whether it builds slots for T-spins. */
  readonly tucks: boolean
  readonly spins: boolean
  /** Whether it takes the waiting garbage and the other stack into account. */
  readonly watches: boolean
}

const LEARNER = { previews: 0, beamWidth: 1, holds: false, tucks: false, spins: false, watches: false }
const STACKER = { ...LEARNER, holds: true, tucks: true }
const SPINNER = { ...STACKER, spins: true }

// prettier-ignore
export const SKILLS: Record<ComputerLevel, Skill> = {
  1: { ...LEARNER, piecesPerSecond: 0.45, attackPerMinute: 3, ambition: 0.3, blur: 150 },
  2: { ...LEARNER, piecesPerSecond: 0.69, attackPerMinute: 6, ambition: 0.5, blur: 75 },
  3: { ...STACKER, piecesPerSecond: 0.96, attackPerMinute: 15, ambition: 1, blur: 110, previews: 1, beamWidth: 2 },
  4: { ...STACKER, piecesPerSecond: 1.15, attackPerMinute: 22, ambition: 1.15, blur: 40, previews: 1, beamWidth: 3 },
  5: { ...SPINNER, piecesPerSecond: 1.42, attackPerMinute: 35, ambition: 0.42, blur: 55, previews: 1, beamWidth: 3 },
  6: { ...SPINNER, piecesPerSecond: 2.15, attackPerMinute: 77, ambition: 0.8, blur: 15, previews: 2, beamWidth: 3 },
  7: { ...SPINNER, piecesPerSecond: 2.76, attackPerMinute: 115, ambition: 1, blur: 0, previews: 3, beamWidth: 6 },
  8: { ...SPINNER, piecesPerSecond: 2.76, attackPerMinute: 135, ambition: 1, blur: 0, previews: 5, beamWidth: 10, watches: true },
}

/** A custom opponent makes about the same attack a piece at any pace. */
export function getSkill(opponent: Opponent): Skill {
  if (typeof opponent === 'number') return SKILLS[opponent]
  const level = SKILLS[opponent.skill]
  const piecesPerSecond = opponent.piecesPerMinute / 60
  return {
    ...level,
    piecesPerSecond,
    attackPerMinute: (level.attackPerMinute * piecesPerSecond) / level.piecesPerSecond,
  }
}
