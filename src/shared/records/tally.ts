// Counts the matches that two opponents have won against each other.

import { makePair, type Pair, type VersusRules } from '../engine'
import { decodeValue, parseVariantKey } from '../games/variant-key'
import { isFriendsKey, VERSUS_GAME } from '../games/versus'
import { say } from '../i18n/say'
import { setsRecords, type Summary } from './summary'

export type MatchSummary = Pick<Summary, 'variant' | 'result' | 'origin' | 'firstAttempt'>

/** Two friends' names as they were typed, with '' for one left blank. Undefined for any other variant. */
function findTypedNames(variant: string): Pair<string> | undefined {
  if (!isFriendsKey(variant)) return undefined
  const { values } = parseVariantKey(variant)
  const typed = (value = ''): string => (value.startsWith('"') ? String(decodeValue(value)) : '')
  return [typed(values['left']), typed(values['right'])]
}

const identifyPlayers = (variant: string): string[] | undefined =>
  findTypedNames(variant)?.map((name) => name.toLowerCase())

/** The names to show for a match between two friends, the left one first. */
export function findFriendNames(variant: string): Pair<string> | undefined {
  const names = findTypedNames(variant)
  return names && makePair((side) => names[side] || say(`versus.player.${side}`))
}

/** Variants with the same key share their records. Two friends have one, on either side and in any letter case. */
export function recordsKey(variant: string): string {
  const players = identifyPlayers(variant)
  return players ? `versus ${JSON.stringify(players.toSorted())}` : variant
}

/** The matches won by the variant's left and right player. */
export function countVariantWins(games: readonly MatchSummary[], variant: string): Pair<number> {
  const [key, left] = [recordsKey(variant), identifyPlayers(variant)?.[0]]
  const wins: [number, number] = [0, 0]
  for (const game of games) {
    if (!game.result.ending || !setsRecords(game) || recordsKey(game.variant) !== key) continue
    const hasSameSides = identifyPlayers(game.variant)?.[0] === left
    wins[(game.result.ending === 'won') === hasSameSides ? 0 : 1]++
  }
  return wins
}

export function countMatchWins(games: readonly MatchSummary[], rules: VersusRules): Pair<number> {
  return countVariantWins(games, VERSUS_GAME.variantKey(rules))
}
