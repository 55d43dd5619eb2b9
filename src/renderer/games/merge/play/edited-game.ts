import { type Board, MERGE_VARIANTS, type MergeRules, startMergeAt } from '../../../../shared/engine'
import { isEndgame } from '../../../../shared/games/merge'
import { checkPlayable } from '../../../../shared/games/merge/position'
import type { Game } from '../../../../shared/save/game'
import { createGameAt, freshRandom } from '../../../play/new-games'

/** These rules if the board fits them, and otherwise the usual ones for its tiles. */
export function rulesFor(board: Board, like: MergeRules): MergeRules {
  const smallest = board.flat().includes(1) ? 1 : like.smallest
  const fitsAsItIs = board.length === like.size && smallest === like.smallest && !isEndgame(like)
  const plain = MERGE_VARIANTS[smallest === 1 ? '1024' : '2048']
  return fitsAsItIs ? like : { ...plain, size: board.length }
}

export function createEditedGame(board: Board, rules: MergeRules, score = 0): Game {
  return createGameAt(
    '1024',
    { ...startMergeAt(rules, checkPlayable(board), freshRandom()), score },
    { origin: 'edited' },
  )
}
