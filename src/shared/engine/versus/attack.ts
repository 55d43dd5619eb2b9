// In a match, an attack first cancels the attacker's own waiting garbage, and the rest goes to the opponent.

import { attackForClear, cancelGarbage } from '../bucket/garbage'
import { WIDTH } from '../bucket/pieces'
import type { Award } from '../bucket/score'
import type { Attack } from '../bucket/state'
import { createRng } from '../random'
import { HANDICAPS, otherSide, type Side } from './rules'
import type { MatchDraft, VersusEvent } from './state'

function send(match: MatchDraft, to: Side, rows: number): void {
  const target = match.sides[to]
  const rng = createRng(target.holes)
  const sent: Attack = { rows, hole: rng.below(WIDTH), sentAt: match.ticks }
  match.sides[to] = { ...target, waiting: [...target.waiting, sent], holes: rng.state() }
}

/** Each step of a handicap adds a row to its player's clears, and takes a quarter off what is sent to them. */
export function attack(match: MatchDraft, side: Side, award: Award, events: VersusEvent[]): void {
  const { players } = match.rules
  const rows = attackForClear(award) + players[side].handicap
  if (rows === 0) return
  const attacker = match.sides[side]
  const { cancelled, waiting } = cancelGarbage(attacker.waiting, rows, match.ticks)
  match.sides[side] = { ...attacker, waiting, attack: attacker.attack + rows }
  const share = 1 - players[otherSide(side)].handicap / HANDICAPS.length
  const sent = Math.round((rows - cancelled) * share)
  if (sent > 0) send(match, otherSide(side), sent)
  events.push({ type: 'attacked', side, cancelled, sent })
}
