// Fumen is the text in which bucket players share set-ups: pages, each with a field and perhaps a piece and a comment.
// The library checks little, so its input and output are checked here.

import { decoder, encoder, Field as FumenField, Mino, type Page } from 'tetris-fumen'
import { InputError } from '../../base/input-error'
import {
  type BucketState,
  EMPTY,
  EMPTY_ROW,
  type Field,
  fieldFromRows,
  fieldToRows,
  GARBAGE,
  type Piece,
  pieceCells,
  type PieceType,
  type Point,
} from '../../engine'
import { type DrawnSetUp, formatQuiz, hasPieceCells, parsePieceTypes, parseQuiz, setUpFromRows } from './drawn-field'
import { findFumen } from './find-fumen'

export const MAX_FUMEN_LENGTH = 20_000
export const FUMEN_HEIGHT = 23
const ROTATIONS = ['spawn', 'right', 'reverse', 'left'] as const

/** A page as it is drawn, with any full rows. */
export interface FumenPage {
  readonly field: Field
  /** The page's own piece, whether it locks or is only shown on its way down. */
  readonly shows?: PieceType | undefined
  readonly locks: { readonly shape: PieceType; readonly cells: readonly Point[] } | null
  readonly comment: string
}

function convertPage(page: Page): FumenPage {
  const rows = page.field.str({ garbage: false }).replaceAll('_', EMPTY).replaceAll('X', GARBAGE)
  const [shows] = parsePieceTypes(page.operation?.type ?? '')
  const positions = shows && page.flags.lock ? page.mino().positions() : undefined
  return {
    field: rows ? fieldFromRows(rows.split('\n')) : [],
    shows,
    locks: shows && positions ? { shape: shows, cells: positions.map(({ x, y }): Point => [x, y]) } : null,
    comment: page.comment,
  }
}

/** Reads at most the first `most` pages. */
export function readFumenPages(text: string, most = Infinity): FumenPage[] {
  if (text.length > MAX_FUMEN_LENGTH) throw new InputError('fumen-too-long', { limit: MAX_FUMEN_LENGTH })
  const fumen = findFumen(text)
  try {
    // The library throws on a bad cell only when the cell is read, so converting can fail too.
    return decoder.decode(fumen).slice(0, most).map(convertPage)
  } catch {
    throw new InputError('fumen-damaged')
  }
}

/** The first field in colour, if it is a solved perfect clear. Any later pages are other solutions. */
export function findSolution(pages: readonly FumenPage[]): Field | undefined {
  const field = pages.find((page) => hasPieceCells(page.field))?.field
  return field?.every((row) => row === EMPTY_ROW || !row.includes(EMPTY)) ? field : undefined
}

/** The first page as a position. Without a quiz, its queue is the pieces that the pages play. */
export function readFumenPosition(pages: readonly FumenPage[]): DrawnSetUp {
  const shown = pages.filter(({ shows }) => shows)
  // Pages that show one piece on its way down count once.
  const queue = shown.flatMap(({ shows, locks }, at) => (locks || shown[at + 1]?.shows !== shows ? shows! : []))
  const quiz = parseQuiz(pages[0]!.comment)
  const solution = !quiz && queue.length === 0 && findSolution(pages)
  if (solution) return setUpFromRows(fieldToRows(solution), undefined)
  return setUpFromRows(fieldToRows(pages[0]!.field), quiz ?? { held: null, queue })
}

function toFumenField(field: Field): FumenField {
  if (field.length > FUMEN_HEIGHT) throw new InputError('fumen-too-tall', { limit: FUMEN_HEIGHT })
  return FumenField.create(fieldToRows(field).join('').replaceAll(EMPTY, '_').replaceAll(GARBAGE, 'X'))
}

/** A fumen places a piece by one of its cells, not by its box, so the two are matched by the cells they cover. */
function toMino(piece: Piece): Mino {
  const cells = pieceCells(piece)
  if (cells.some(([, y]) => y >= FUMEN_HEIGHT)) throw new InputError('fumen-too-tall', { limit: FUMEN_HEIGHT })
  const rotation = ROTATIONS[piece.facing]
  const offsets = new Mino(piece.shape, rotation, 0, 0).positions()
  const x = Math.min(...cells.map((cell) => cell[0])) - Math.min(...offsets.map((offset) => offset.x))
  const y = Math.min(...cells.map((cell) => cell[1])) - Math.min(...offsets.map((offset) => offset.y))
  return new Mino(piece.shape, rotation, x, y)
}

/** One page. Of the queue it gives away no more than the player can see. */
export function writeFieldFumen(state: BucketState, previews: number): string {
  const next = state.queue.slice(0, Math.min(previews, state.rules.previews))
  const comment = formatQuiz({ held: state.held, queue: state.piece ? [state.piece.shape, ...next] : next })
  return encoder.encode([{ field: toFumenField(state.field), comment }])
}

/** One page a piece. Each page is given its own field, because garbage may have risen since the page before. */
export function writeGameFumen(
  start: Field,
  locks: readonly { before: Field; piece: Piece; comment?: string }[],
): string {
  // No page takes fewer than three characters.
  if (locks.length * 3 > MAX_FUMEN_LENGTH) throw new InputError('game-too-long-for-fumen')
  const pages = locks.map(({ before, piece, ...rest }) => ({
    field: toFumenField(before),
    operation: toMino(piece),
    ...rest,
  }))
  const fumen = encoder.encode(pages.length > 0 ? pages : [{ field: toFumenField(start) }])
  if (fumen.length > MAX_FUMEN_LENGTH) throw new InputError('game-too-long-for-fumen')
  return fumen
}
