// What the computer wants: a style for its stack, as the coach has, and a price for the rows that it sends.
// A level's ambition blends a learner's taste, for any line, with an attacker's.

import type { Weights } from '../bucket/search/weights'
import type { Skill } from './levels'

export interface Taste extends Weights {
  /** Each row of attack. */
  readonly attack: number
}

export function tasteOf({ ambition, spins }: Skill): Taste {
  const blend = (learner: number, attacker: number): number => learner + (attacker - learner) * ambition
  // The attacker's weights were fitted by random perturbation (SPSA), to attack most under a stream of garbage.
  return {
    hole: blend(-25, -5),
    rowWithHoles: blend(-25, -35),
    cover: blend(-2, -5.5),
    rowChange: blend(-8, -7),
    columnChange: blend(-15, -23),
    well: blend(-8, -8),
    lowestWell: blend(-4, -1.8),
    step: blend(0, -3.3),
    stepSquared: blend(0, -0.4),
    height: blend(0, -4),
    danger: blend(-1, -4.8),
    readyRow: blend(0, 9),
    climb: 0,
    slot: spins ? blend(0, 5) : 0,
    slotLine: spins ? blend(0, 50) : 0,
    backToBack: blend(0, 14),
    landing: blend(-8, 1.8),
    line: blend(10, -4),
    garbageLine: blend(0, 5),
    point: 0,
    spentT: spins ? blend(0, -42) : 0,
    attack: blend(10, 50),
  }
}
