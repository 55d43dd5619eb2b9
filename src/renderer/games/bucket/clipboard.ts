// A bucket position, or a whole game, comes and goes by the clipboard as a fumen.

import { turnsOf } from '../../../shared/ai/moves'
import { writeFieldFumen, writeGameFumen } from '../../../shared/share/bucket/fumen'
import { say, sentences } from '../../../shared/i18n/say'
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
    if (remarks.some(Boolean)) notify({ text: sentences(remarks), topic: 'clipboard' })
    return true
  },
  writePosition: (state) => writeFieldFumen(state, settings().previews),
  writeGame(history) {
    const locks = Array.from(turnsOf('bucket', history), ({ before, move }) => ({
      before: before.field,
      piece: move.piece,
    }))
    return writeGameFumen(history.start.field, locks)
  },
}
