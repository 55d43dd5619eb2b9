// A bucket as someone drew it, in a fumen or as rows of letters, and the set-up that it stands for.

import { InputError } from '../../base/input-error'
import {
  type BucketSetUp,
  clearFullRows,
  EMPTY,
  type Field,
  fieldFromRows,
  GARBAGE,
  type PieceType,
  VISIBLE_HEIGHT,
  WIDTH,
} from '../../engine'
import { cleanText } from '../clean-text'
import { solutionToPuzzle } from './perfect-clear'

export type HoldAndQueue = Omit<BucketSetUp, 'field'>

/** Also says how the drawing was changed, so that the player can be told. */
export interface DrawnSetUp extends BucketSetUp {
  readonly isPuzzle?: true
  readonly rowsCleared?: number
}

const MAX_ROWS = VISIBLE_HEIGHT + 4
/** Bare, between bars, or quoted as in a save file. A row of nearly ten cells matches too, so that the error can name it. */
const ROW = /^[\s|"']*([_.#XGIOTJLSZ]{8,12})[\s|"',]*$/i

export function parsePieceTypes(letters: string): PieceType[] {
  return (letters.match(/[IOTJLSZ]/g) ?? []) as PieceType[]
}

/** Whether any cell has a piece's colour. */
export function hasPieceCells(field: Field): boolean {
  return field.some((row) => /[IOTJLSZ]/.test(row))
}

/** A quiz comment reads "#Q=[hold](current)next", and may go on after a semicolon. Undefined for any other text. */
export function matchQuiz(comment: string): HoldAndQueue | undefined {
  const quiz = /^#Q=\[([IOTJLSZ]?)\]\(([IOTJLSZ]?)\)([IOTJLSZ]*)(?:;|$)/.exec(comment.replace(/\s/g, '').toUpperCase())
  if (!quiz) return undefined
  const [, held = '', current = '', next = ''] = quiz
  return { held: parsePieceTypes(held)[0] ?? null, queue: parsePieceTypes(current + next) }
}

/** As `matchQuiz`, but a broken quiz is an error, and an empty one counts as none. */
export function parseQuiz(comment: string): HoldAndQueue | undefined {
  if (!comment.startsWith('#Q=')) return undefined
  const quiz = matchQuiz(comment)
  if (!quiz) throw new InputError('fumen-quiz')
  return quiz.held || quiz.queue.length > 0 ? quiz : undefined
}

export function formatQuiz({ held, queue: [current, ...next] }: HoldAndQueue): string {
  return `#Q=[${held ?? ''}](${current ?? ''})${next.join('')}`
}

/** A drawing may show full rows, which a bucket never has. */
function withoutFullRows(drawn: Field, pieces: HoldAndQueue): DrawnSetUp {
  const { field, cleared } = clearFullRows(drawn)
  return { field, ...pieces, ...(cleared.length > 0 && { rowsCleared: cleared.length }) }
}

/** Rows are top first. Without `pieces`, a drawing of full rows is taken as a solved perfect clear. */
export function setUpFromRows(rows: readonly string[], pieces: HoldAndQueue | undefined): DrawnSetUp {
  const drawn = fieldFromRows(rows.map((row) => row.toUpperCase().replaceAll('_', EMPTY).replace(/[XG]/g, GARBAGE)))
  const cells = drawn.join('')
  const isSolved = !pieces && !cells.includes(EMPTY) && hasPieceCells(drawn)
  if (!isSolved) return withoutFullRows(drawn, pieces ?? { held: null, queue: [] })
  const { grey, queue } = solutionToPuzzle(drawn)
  return { ...withoutFullRows(grey, { held: null, queue }), isPuzzle: true }
}

/** Rows such as "XXXX____XX", as solvers print them. Undefined if the text has none. */
export function readFieldText(text: string): DrawnSetUp | undefined {
  const lines = cleanText(text)
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean)
  const found = lines.map((line) => ROW.exec(line)?.[1])
  const rows = found.slice(found.findIndex(Boolean), found.findLastIndex(Boolean) + 1)
  const isDrawing = rows.some(
    (row) => row?.length === WIDTH && /[^_.]/.test(row) && (rows.length > 1 || /[_.]/.test(row)),
  )
  if (!isDrawing) return undefined
  // A line that looks this much like a row is a first or last row with a typo.
  const stray = lines.find((line, at) => !found[at] && /^\S{10}$/.test(line) && /[_.#X]{3}/.test(line))
  const odd =
    stray ?? lines.slice(found.findIndex(Boolean)).find((_, at) => at < rows.length && rows[at]?.length !== WIDTH)
  if (odd) throw new InputError('field-row', { text: odd.slice(0, 2 * WIDTH) })
  if (rows.length > MAX_ROWS) throw new InputError('field-too-tall', { count: rows.length, limit: MAX_ROWS })
  return setUpFromRows(rows.map(String), parseQuiz(lines.find((line) => line.startsWith('#Q=')) ?? ''))
}
