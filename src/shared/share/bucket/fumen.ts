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
import { type DrawnSetUp, formatQuiz, parsePieceTypes, parseQuiz, setUpFromRows } from './drawn-field'
import { findFumen } from './find-fumen'

export const MAX_FUMEN_LENGTH = 20_000
export const FUMEN_HEIGHT = 23
const ROTATIONS = ['spawn', 'right', 'reverse', 'left'] as const

/** `read` runs inside the error handling, because the library throws on a bad cell only when it is read. */
function decodePages<T>(text: string, read: (pages: Page[]) => T): T {
  if (text.length > MAX_FUMEN_LENGTH) throw new InputError('fumen-too-long', { limit: MAX_FUMEN_LENGTH })
  const fumen = findFumen(text)
  try {
    return read(decoder.decode(fumen))
  } catch {
    throw new InputError('fumen-damaged')
  }
}

const pageRows = ({ field }: Page): string[] => field.str({ reduced: false, garbage: false }).split('\n')

/** Pages that show one piece on its way down count once. */
function listPlayedPieces(pages: readonly Page[]): PieceType[] {
  const shown = pages.filter((page) => page.operation)
  const played = shown.filter((page, at) => page.flags.lock || shown[at + 1]?.operation?.type !== page.operation?.type)
  return parsePieceTypes(played.map((page) => page.operation?.type).join(''))
}

const pageField = (page: Page): Field =>
  fieldFromRows(pageRows(page).map((row) => row.replaceAll('_', EMPTY).replaceAll('X', GARBAGE)))

/** The first field in colour, if it is a solved perfect clear. Any later pages are other solutions. */
export function findSolution(fields: readonly Field[]): Field | undefined {
  for (const field of fields) {
    if (parsePieceTypes(field.join('')).length > 0)
      return field.every((row) => row === EMPTY_ROW || !row.includes(EMPTY)) ? field : undefined
  }
  return undefined
}

export function readFumen(text: string): DrawnSetUp {
  const { pages, rows, solution } = decodePages(text, (all) => ({
    pages: all,
    rows: pageRows(all[0]!),
    solution: findSolution(all.map(pageField)),
  }))
  const queue = listPlayedPieces(pages)
  const quiz = parseQuiz(pages[0]!.comment)
  if (solution && !quiz && queue.length === 0) return setUpFromRows(fieldToRows(solution), undefined)
  return setUpFromRows(rows, quiz ?? { held: null, queue })
}

/** A page as it is drawn, full rows and all, and the piece that it then locks. */
export interface FumenPage {
  readonly field: Field
  readonly locks: { readonly shape: PieceType; readonly cells: readonly Point[] } | null
  readonly comment: string
}

/** Reads at most the first `most` pages. */
export function readFumenPages(text: string, most: number): FumenPage[] {
  return decodePages(text, (pages) =>
    pages.slice(0, most).map((page) => {
      const field = pageField(page)
      const { comment } = page
      const [shape] = parsePieceTypes(page.operation?.type ?? '')
      if (!shape || !page.flags.lock) return { field, locks: null, comment }
      const cells = page
        .mino()
        .positions()
        .map(({ x, y }): Point => [x, y])
      return { field, locks: { shape, cells }, comment }
    }),
  )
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
