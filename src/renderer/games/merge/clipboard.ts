// A 1024 position comes and goes by the clipboard as a text table.

import { type Board, MERGE_VARIANTS, type MergeRules } from '../../../shared/engine'
import { largestPossible } from '../../../shared/games/merge'
import { joinSentences, say } from '../../../shared/i18n/say'
import type { Game } from '../../../shared/save/game'
import { writeBoardText } from '../../../shared/share/merge/board-text'
import type { GameClipboard, PasteNotice } from '../../contract/game-view'
import { notify } from '../../ui/notices'
import { createEditedGame, rulesFor } from './play/edited-game'

const RULES_OF_2048 = MERGE_VARIANTS['2048']

function beginAt(board: Board, like: MergeRules, begin: (game: Game) => void, score = 0): PasteNotice {
  const rules = rulesFor(board, like)
  begin(createEditedGame(board, rules, score))
  const largest = largestPossible(rules, board)
  // A board without a 1 may well come from a game of 2048, and only the player knows.
  const mayBe2048 = rules.smallest === 1 && !board.flat().includes(1)
  const text = joinSentences([
    mayBe2048 && say('paste.smallTiles'),
    rules.goal > largest && say('paste.outOfReach', { goal: rules.goal, largest }),
  ])
  const switchTo2048 = (): void => {
    const notice = beginAt(board, RULES_OF_2048, begin)
    if (notice.text) notify({ text: notice.text, topic: 'clipboard' })
  }
  return { text, offers: mayBe2048 ? [{ label: say('paste.use2048'), run: switchTo2048 }] : [] }
}

export const MERGE_CLIPBOARD: GameClipboard<'1024'> = {
  paste(pasted, current, begin) {
    if (!('board' in pasted)) return undefined
    if (pasted.kind === 'table') return beginAt(pasted.board, current?.rules ?? MERGE_VARIANTS['1024'], begin)
    const { text, offers } = beginAt(pasted.board, RULES_OF_2048, begin, pasted.score)
    return { text: joinSentences([say(`paste.${pasted.kind}`), text]), offers }
  },
  writePosition: ({ board }) => writeBoardText(board),
}
