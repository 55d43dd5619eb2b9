// How the matches between two opponents stand.

import type { Pair, VersusRules } from '../engine'
import { VERSUS_GAME } from '../games/versus'
import { setsRecords, type Summary } from './summary'

export type MatchSummary = Pick<Summary, 'variant' | 'result' | 'origin' | 'firstAttempt'>

/** The matches that each of these players has won against the other, on whichever side and however a name was capitalised. */
export function countMatchWins(games: readonly MatchSummary[], rules: VersusRules): Pair<number> {
  const [left, right] = rules.players
  const key = VERSUS_GAME.variantKey(rules).toLowerCase()
  const swappedKey = VERSUS_GAME.variantKey({ ...rules, players: [right, left] }).toLowerCase()
  const wins: [number, number] = [0, 0]
  for (const game of games) {
    const variant = game.variant.toLowerCase()
    if (!game.result.ending || !setsRecords(game) || (variant !== key && variant !== swappedKey)) continue
    wins[(game.result.ending === 'won') === (variant === key) ? 0 : 1]++
  }
  return wins
}
