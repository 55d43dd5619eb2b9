// 1024 in words, for those who play by ear. Rows count from the top, and columns from the left.

import type { MergeEvent, MergeState } from '../../../../shared/engine'
import { formatList } from '../../../../shared/i18n/format'
import { joinSentences, say } from '../../../../shared/i18n/say'

export function describeSlide({ score }: MergeState, events: readonly MergeEvent[]): string {
  if (events.length === 0) return say('merge.blocked')
  const merged = events.flatMap((event) => (event.type === 'merged' ? event.value : []))
  const added = events.flatMap((event) =>
    event.type === 'spawned'
      ? say('merge.newTile', { tile: event.value, row: event.at[0] + 1, column: event.at[1] + 1 })
      : [],
  )
  if (merged.length === 0) return joinSentences(added)
  return joinSentences([say('merge.made', { tiles: formatList(merged) }), ...added, say('merge.score', { score })])
}

export function describeRow({ board }: MergeState, index: number): string {
  const tiles = board[index]?.map((value) => value || say('board.empty'))
  return tiles ? say('merge.row', { row: index + 1, tiles: formatList(tiles) }) : say('merge.noRow', { row: index + 1 })
}

export function describeBoard(state: MergeState): string {
  return joinSentences([
    ...state.board.map((_, row) => describeRow(state, row)),
    say('merge.score', { score: state.score }),
  ])
}
