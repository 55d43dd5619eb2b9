// How two versions of one stored game compare, when two computers have each written one.

import { deepEqual } from '../../../shared/engine'
import type { Game } from '../../../shared/save/game'
import { containsGame } from '../../../shared/save/lineage'

/** Whether `game` has every move and all the help of `other`. Moves that were undone and can be redone count too. */
export function covers(game: Game, other: Game): boolean {
  // A game that was salvaged from a damaged file may have only its position.
  if (other.history.log === '' && game.history.log !== '' && deepEqual(game.position, other.position)) return true
  const isUndone = game.history.cursor < other.history.cursor
  return containsGame(isUndone ? { ...game, history: { ...game.history, cursor: Infinity } } : game, other)
}

/** Whether `game` should take the place of `other`. If each covers the other, the one played later wins. */
export function isAhead(game: Game, other: Game): boolean {
  return covers(game, other) && (!covers(other, game) || game.playedAt > other.playedAt)
}

/**
 * Whether `later` may be what a player made of `earlier` by undoing moves, and perhaps playing others. A game's result
 * stops counting at its first undo, so a result with fewer turns shows that the two had parted before.
 */
export function followsByUndo(later: Game, earlier: Game): boolean {
  return (
    later.playedAt > earlier.playedAt &&
    later.result.turns >= earlier.result.turns &&
    ['undo' as const, ...earlier.help].every((help) => later.help.includes(help))
  )
}
