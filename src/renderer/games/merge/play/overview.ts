import { largestTile, type MergeState } from '../../../../shared/engine'
import { tileRank } from '../../../../shared/games/merge'
import { formatCount, formatRate } from '../../../../shared/i18n/format'
import { say } from '../../../../shared/i18n/say'
import type { Overview } from '../../../contract/play-view'

const MILESTONES = 10

export function getOverview({ rules, board, moves, score }: MergeState): Overview {
  const largest = largestTile(board)
  // Past the goal there is always a next one.
  const last = Math.max(rules.goal, largest * 2)
  const tiles = Array.from({ length: MILESTONES }, (_, index) => last / 2 ** (MILESTONES - 1 - index))
  return {
    stats: [
      [say('figure.moves'), formatCount(moves)],
      [say('look.freeCells'), formatCount(board.flat().filter((tile) => tile === 0).length)],
      [say('look.pointsAMove'), formatRate(moves && score / moves)],
    ],
    milestones: tiles
      .filter((tile) => tile >= rules.smallest)
      .map((tile) => ({ label: String(tile), rank: tileRank(tile), isReached: tile <= largest })),
  }
}
