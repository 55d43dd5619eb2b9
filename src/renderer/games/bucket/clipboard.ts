// A bucket position, or a whole game, comes and goes by the clipboard as a fumen.

import { replayTurns } from '../../../shared/ai/moves'
import { BUCKET_GAME } from '../../../shared/games/bucket'
import { joinSentences, say } from '../../../shared/i18n/say'
import { writeFieldFumen } from '../../../shared/share/bucket/fumen'
import { writeFumenGame } from '../../../shared/share/bucket/fumen-game'
import type { GameClipboard } from '../../contract/game-view'
import { settings } from '../../platform/settings'
import { createEditedGame } from './play/edited-game'

export const BUCKET_CLIPBOARD: GameClipboard<'bucket'> = {
  paste(pasted, _current, begin) {
    if (pasted.kind !== 'set-up') return undefined
    const { isPuzzle, rowsCleared, queue } = pasted.setUp
    begin(createEditedGame(pasted.setUp))
    const remarks = [
      isPuzzle && say('paste.puzzle', { count: queue.length }),
      rowsCleared !== undefined && say('paste.rowsCleared', { count: rowsCleared }),
    ]
    return { text: joinSentences(remarks), offers: [] }
  },
  writePosition: (state) => writeFieldFumen(state, settings().previews),
  writeGame: (history) => writeFumenGame(history.start, [...replayTurns(BUCKET_GAME, history)]),
}
