// Which level would be an even fight for someone, from the match that they have just played.

import {
  COMPUTER_LEVELS,
  type ComputerLevel,
  type Side,
  TICKS_PER_SECOND,
  matchTotals,
  type VersusState,
  findWinner,
} from '../../engine'
import { SKILLS } from './levels'

export interface Form {
  readonly piecesPerSecond: number
  readonly attackPerMinute: number
}

/** Over all the rounds so far. */
export function formOf(match: VersusState, side: Side): Form {
  const { ticks, pieces, attack } = matchTotals(match)
  const seconds = Math.max(1, ticks / TICKS_PER_SECOND)
  return { piecesPerSecond: pieces[side] / seconds, attackPerMinute: (60 * attack[side]) / seconds }
}

/** Attack decides rounds, and pace is how fast one digs. Shapes dropped anyhow raise the pace alone, so it counts less. */
function distance(a: Form, b: Form): number {
  const attack = Math.log((a.attackPerMinute + 1) / (b.attackPerMinute + 1))
  const pace = Math.log((a.piecesPerSecond + 0.1) / (b.piecesPerSecond + 0.1))
  return Math.abs(attack + pace / 3)
}

/** The level nearest to the left player's form. A win never suggests a lower level than was played, nor a loss a higher. */
export function evenLevelAfter(match: VersusState, played: ComputerLevel): ComputerLevel {
  const form = formOf(match, 0)
  const hasWon = findWinner(match) === 0
  const open = COMPUTER_LEVELS.filter((level) => (hasWon ? level >= played : level <= played))
  return open.reduce((best, level) => (distance(form, SKILLS[level]) < distance(form, SKILLS[best]) ? level : best))
}
