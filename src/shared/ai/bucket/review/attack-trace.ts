// A game against garbage, turn by turn, for the review's graph.

import { measureOutcome } from '../outcome'
import { garbageBetween, type PlayedPiece } from './hindsight'

export interface AttackPoint {
  /** The round, from 0. A solo game has only one. */
  readonly round: number
  /** The stack's height as the turn began. */
  readonly height: number
  /** The attack made and the garbage that rose during the turn. */
  readonly attack: number
  readonly taken: number
}

export function traceSoloGame(turns: readonly PlayedPiece[]): AttackPoint[] {
  return turns.map((turn, at) => ({
    round: 0,
    height: turn.view.field.length,
    attack: measureOutcome(turn.view, turn.move).attack,
    taken: (turns[at + 1] && garbageBetween(turn, turns[at + 1]!)) ?? 0,
  }))
}
