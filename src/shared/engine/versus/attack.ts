// A line clear attacks. The attack first cancels the attacker's own waiting garbage, and the rest goes to the opponent.
// Garbage sent on the same tick cannot be cancelled, so it does not matter whose key was read first.

import type { Award } from '../bucket/score'
import { WIDTH } from '../bucket/pieces'
import { createRng } from '../random'
import { HANDICAPS, otherSide, type Side } from './rules'
import type { Attack, MatchDraft, VersusEvent } from './state'

export const ATTACK_DELAY_TICKS = 20
export const GARBAGE_CAP = 8

const LINE_CLEAR_ATTACK = [0, 0, 1, 2, 4]
const COMBO_ATTACK = [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5]
const PERFECT_CLEAR_ATTACK = 10

export function attackForClear({ lines, spin, emptied, combo, backToBack }: Award): number {
  if (lines === 0) return 0
  if (emptied) return PERFECT_CLEAR_ATTACK
  const clear = spin === 'full' ? 2 * lines : LINE_CLEAR_ATTACK[lines]!
  return clear + (backToBack ? 1 : 0) + COMBO_ATTACK[Math.min(combo, COMBO_ATTACK.length) - 1]!
}

export function countGarbage(attacks: readonly Attack[]): number {
  return attacks.reduce((sum, { rows }) => sum + rows, 0)
}

/** Takes up to `most` rows, oldest first, from the attacks sent on or before a tick. Returns the hole of each. */
export function takeGarbage(
  waiting: readonly Attack[],
  most: number,
  sentBy: number,
): { holes: number[]; waiting: Attack[] } {
  const holes: number[] = []
  const left = waiting.flatMap((attack) => {
    const rows = attack.sentAt > sentBy ? 0 : Math.min(attack.rows, most - holes.length)
    for (let row = 0; row < rows; row++) holes.push(attack.hole)
    return rows < attack.rows ? [{ ...attack, rows: attack.rows - rows }] : []
  })
  return { holes, waiting: left }
}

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
  const { holes, waiting } = takeGarbage(attacker.waiting, rows, match.ticks - 1)
  match.sides[side] = { ...attacker, waiting, attack: attacker.attack + rows }
  const share = 1 - players[otherSide(side)].handicap / HANDICAPS.length
  const sent = Math.round((rows - holes.length) * share)
  if (sent > 0) send(match, otherSide(side), sent)
  events.push({ type: 'attacked', side, cancelled: holes.length, sent })
}
