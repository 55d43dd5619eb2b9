// A bucket position, or a whole game, comes and goes by the clipboard as a fumen.

import { replayTurns } from '../../../shared/ai/moves'
import { BUCKET_GAME } from '../../../shared/games/bucket'
import { joinSentences, say } from '../../../shared/i18n/say'
import { writeFieldFumen, writeGameFumen } from '../../../shared/share/bucket/fumen'
import type { GameClipboard } from '../../contract/game-view'
import { settings } from '../../platform/settings'
import { notify } from '../../ui/notices'
import { createEditedGame } from './play/edited-game'

export const BUCKET_CLIPBOARD: GameClipboard<'bucket'> = {
  paste(pasted, _current, begin) {
    if (pasted.kind !== 'set-up') return false
    const { isPuzzle, rowsCleared, queue } = pasted.setUp
    begin(createEditedGame(pasted.setUp))
    const remarks = [
      isPuzzle && say('paste.puzzle', { count: queue.length }),
      rowsCleared !== undefined && say('paste.rowsCleared', { count: rowsCleared }),
    ]
    if (remarks.some(Boolean)) notify({ text: joinSentences(remarks), topic: 'clipboard' })
    return true
  },
  writePosition: (state) => writeFieldFumen(state, settings().previews),
  writeGame(history) {
    const locks = Array.from(replayTurns(BUCKET_GAME, history), ({ before, move }) => ({
      before: before.field,
      piece: move.piece,
    }))
    return writeGameFumen(history.start.field, locks)
  },
}
