// A bucket position, or a whole game, comes and goes by the clipboard as a fumen.

import { replayTurns } from '../../../shared/ai/moves'
import { BUCKET_GAME } from '../../../shared/games/bucket'
import { writeFieldFumen, writeGameFumen } from '../../../shared/share/bucket/fumen'
import { say, joinSentences } from '../../../shared/i18n/say'
import { settings } from '../../preferences'
import { notify } from '../../shell/notices'
import type { GameClipboard } from '../description'
import { editedGame } from './edited-game'

export const BUCKET_CLIPBOARD: GameClipboard<'bucket'> = {
  paste(pasted, _current, begin) {
    if (pasted.kind !== 'set-up') return false
    const { isPuzzle, rowsCleared, queue } = pasted.setUp
    begin(editedGame(pasted.setUp))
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
