// What a pasted text holds. The text alone decides, whichever game is on the stage.

import { InputError } from '../base/input-error'
import type { Board } from '../engine'
import { readJson } from '../save/json'
import { gameFromContent } from '../save/read-game'
import { type DrawnSetUp, readFieldText } from './bucket/drawn-field'
import { mentionsFumen } from './bucket/find-fumen'
import { MAX_FUMEN_LENGTH } from './bucket/fumen'
import { type FumenUse, listFumenUses } from './bucket/fumen-uses'
import { cleanText } from './clean-text'
import { type Deal, findGameCode, readGameCode } from './codes/game-code'
import type { ImportedGame } from './imported-game'
import { readExponents, readGnomeSave, readVerseLink, readWebState } from './merge/board-exports'
import { looksLikeTable, MAX_BOARD_TEXT_LENGTH, readBoardText } from './merge/board-text'
import { mentionsReplay, readVerseReplay } from './merge/verse-replay'

export type Pasted =
  | {
      readonly kind: 'table' | 'exponents' | 'web-state' | 'verse-link'
      readonly board: Board
      readonly score?: number
    }
  | { readonly kind: 'set-up'; readonly setUp: DrawnSetUp }
  | { readonly kind: 'fumen'; readonly uses: readonly FumenUse[] }
  | { readonly kind: 'game'; readonly game: ImportedGame }
  | { readonly kind: 'code'; readonly deal: Deal }

const SAVE_TEXT = /"\s*app\s*"\s*:\s*"\s*tilefall/i
/** Only the position is taken, so a save's dates do not matter. */
const ANY_TIME = '2000-01-01T00:00:00.000Z'

/** Read as a table or as rows of letters, a save would be taken for a misshapen board, or lose its pieces. */
function readSaveText(text: string): Pasted {
  const content = readJson(text.slice(Math.max(0, text.indexOf('{')), text.lastIndexOf('}') + 1 || undefined))
  const { position } = gameFromContent(content, ANY_TIME).game
  if ('board' in position) return { kind: 'table', board: position.board }
  if (!('field' in position)) throw new InputError('no-position')
  const { field, held, piece, queue } = position
  return { kind: 'set-up', setUp: { field, held, queue: piece ? [piece.shape, ...queue] : queue } }
}

function readExport(text: string): Pasted | undefined {
  const stored = readWebState(text)
  if (stored) return { kind: 'web-state', board: stored }
  const linked = readVerseLink(text)
  if (linked) return { kind: 'verse-link', board: linked }
  const saved = readGnomeSave(text)
  return saved && { kind: 'web-state', ...saved }
}

function readOther(text: string): Pasted | undefined {
  const board = readExponents(text)
  if (board) return { kind: 'exponents', board }
  const setUp = readFieldText(text)
  if (setUp) return { kind: 'set-up', setUp }
  const code = findGameCode(text)
  return code ? { kind: 'code', deal: readGameCode(code) } : undefined
}

export function readPasted(text: string): Pasted {
  if (mentionsFumen(text.slice(0, MAX_FUMEN_LENGTH))) return { kind: 'fumen', uses: listFumenUses(text) }
  if (mentionsReplay(text)) return { kind: 'game', game: readVerseReplay(text) }
  if (text.length > MAX_BOARD_TEXT_LENGTH) throw new InputError('board-text-too-long', { limit: MAX_BOARD_TEXT_LENGTH })
  if (SAVE_TEXT.test(text)) return readSaveText(cleanText(text))
  const exported = readExport(text)
  if (exported) return exported
  try {
    return { kind: 'table', board: readBoardText(text) }
  } catch (error) {
    if (!(error instanceof InputError) || looksLikeTable(text)) throw error
    const other = readOther(text)
    if (other) return other
    if (/https?:\/\//i.test(text)) throw new InputError('bare-link')
    throw error.kind === 'no-board' ? new InputError(text.trim() ? 'no-position' : 'nothing-pasted') : error
  }
}
