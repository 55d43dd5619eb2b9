// Lists show repeated attempts, at a race or from a save, as one entry with a count. Every attempt is still stored.

import type { ListedGame, RecordEntry } from './summary'

/** A race abandoned this near its end may have been ended by mistake, so it keeps an entry of its own. */
const NEARLY_THERE = 0.75

/** An ordinary race that was not finished. */
export function isAttempt({ race, origin, result, assisted, ending }: RecordEntry): boolean {
  const wasWon = [ending, result.ending, assisted?.ending].includes('won')
  return race !== null && race.progress < NEARLY_THERE && origin === 'new' && !wasWon
}

/**
 * Groups attempts at one race that follow each other, and all games from one save wherever they are in the list.
 * Any other game, and any that is in play, is a group by itself.
 */
export function groupAttempts<G extends RecordEntry & Partial<ListedGame>>(games: readonly G[]): G[][] {
  const isRaceAttempt = (game: G): boolean => isAttempt(game) && !game.fileName && !game.isCurrent
  const groups: G[][] = []
  const groupsBySave = new Map<string, G[]>()
  for (const game of games) {
    const save = game.fileName && !game.isCurrent ? `${game.seed} ${game.variant} ${game.fileName}` : undefined
    const last = groups.at(-1)
    const repeatsRace = last?.[0]!.variant === game.variant && isRaceAttempt(last[0]!) && isRaceAttempt(game)
    const group = (save ? groupsBySave.get(save) : repeatsRace && last) || []
    if (group.length === 0) groups.push(group)
    if (save) groupsBySave.set(save, group)
    group.push(game)
  }
  return groups
}
