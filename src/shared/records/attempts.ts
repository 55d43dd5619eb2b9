// Racers restart all the time. Lists show a run of such attempts as one entry with a count; every one of them is kept.

import type { RecordEntry } from './summary'

/** A race given up this near its end may have been given up by a slip of the hand, so it keeps an entry of its own. */
const NEARLY_THERE = 0.75

/** A race that was never finished, and that nothing else makes special. */
export function isAttempt({ race, origin, result, assisted, ending }: RecordEntry): boolean {
  const wasWon = [ending, result.ending, assisted?.ending].includes('won')
  return race !== null && race.progress < NEARLY_THERE && origin === 'new' && !wasWon
}

/** Groups each run of attempts at one variant. Any other game, and any that `standsAlone`, is a group by itself. */
export function foldAttempts<G extends RecordEntry>(games: readonly G[], standsAlone?: (game: G) => boolean): G[][] {
  const folds = (game: G): boolean => isAttempt(game) && !standsAlone?.(game)
  const groups: G[][] = []
  for (const game of games) {
    const last = groups.at(-1)
    if (last?.[0]!.variant === game.variant && folds(last[0]!) && folds(game)) last.push(game)
    else groups.push([game])
  }
  return groups
}
