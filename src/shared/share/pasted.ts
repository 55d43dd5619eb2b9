// What a pasted text holds. The text alone decides, whichever game is on the stage.

import type { Board } from '../engine'
import { InputError } from '../base/input-error'
import { readExponents, readWebState } from './merge/board-exports'
import { looksLikeTable, MAX_BOARD_TEXT_LENGTH, readBoardText } from './merge/board-text'
import { type DrawnSetUp, readFieldText } from './bucket/drawn-field'
import { mentionsFumen } from './bucket/find-fumen'
import { MAX_FUMEN_LENGTH, readFumen } from './bucket/fumen'
import { type Deal, findGameCode, readGameCode } from './codes/game-code'
import { readJson } from '../save/json'
import { gameFromContent } from '../save/read-game'

export type Pasted =
  | { readonly kind: 'table' | 'exponents' | 'web-state'; readonly board: Board }
  | { readonly kind: 'set-up'; readonly setUp: DrawnSetUp }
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

function readOther(text: string): Pasted | undefined {
  const board = readExponents(text)
  if (board) return { kind: 'exponents', board }
  const setUp = readFieldText(text)
  if (setUp) return { kind: 'set-up', setUp }
  const code = findGameCode(text)
  return code ? { kind: 'code', deal: readGameCode(code) } : undefined
}

export function readPasted(text: string): Pasted {
  if (mentionsFumen(text.slice(0, MAX_FUMEN_LENGTH))) return { kind: 'set-up', setUp: readFumen(text) }
  if (text.length > MAX_BOARD_TEXT_LENGTH) throw new InputError('board-text-too-long', { limit: MAX_BOARD_TEXT_LENGTH })
  if (SAVE_TEXT.test(text)) return readSaveText(text)
  const board = readWebState(text)
  if (board) return { kind: 'web-state', board }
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
