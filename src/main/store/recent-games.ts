// The entries of File > Recent Games, newest first.

import { isSolo } from '../../shared/games/games'
import { groupAttempts, isAttempt } from '../../shared/records/attempts'
import type { RecordEntry } from '../../shared/records/summary'
import type { RecentGame } from './app-state'

const RECENT = 10

function toRecentGame(game: RecordEntry, attempts: number): RecentGame {
  const { id, variant, score, playedAt } = game
  const opponentScore = isSolo(game.mode) ? null : game.result.peak
  return { id, variant, score, playedAt, attempts: isAttempt(game) ? attempts : 0, opponentScore }
}

/** Adds a game that has just been replaced by another. An attempt at a race joins the attempts before it. */
export function withRecent(recent: readonly RecentGame[], game: RecordEntry): RecentGame[] {
  const [newest, ...older] = recent
  if (newest?.attempts && newest.variant === game.variant && isAttempt(game)) {
    return [toRecentGame(game, newest.attempts + 1), ...older]
  }
  return [toRecentGame(game, 1), ...recent].slice(0, RECENT)
}

/** `games` are all that are not in play, newest first. The entries that were listed `before` keep their order. */
export function listRecentGames(games: readonly RecordEntry[], before: readonly RecentGame[]): RecentGame[] {
  const rank = ({ id, playedAt }: RecentGame): number => {
    const place = before.findIndex((listed) => listed.id === id)
    return place >= 0 ? place : before.every((listed) => listed.playedAt < playedAt) ? -1 : RECENT
  }
  const entries = groupAttempts(games).map((group) => toRecentGame(group[0]!, group.length))
  return entries.toSorted((a, b) => rank(a) - rank(b)).slice(0, RECENT)
}
