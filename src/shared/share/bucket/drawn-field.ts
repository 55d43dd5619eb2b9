// A bucket as someone drew it, in a fumen or as rows of letters, and the set-up that it stands for.

import {
  type BucketSetUp,
  clearFullRows,
  EMPTY,
  type Field,
  fieldFromRows,
  GARBAGE,
  type PieceType,
  PIECE_TYPES,
  VISIBLE_HEIGHT,
  WIDTH,
} from '../../engine'
import { InputError } from '../../base/input-error'
import { puzzleOf } from './perfect-clear'
import { plainText } from '../clean-text'

export type Shapes = Omit<BucketSetUp, 'field'>

/** With what was done to the drawing on its way in, of which the player must be told. */
export interface DrawnSetUp extends BucketSetUp {
  readonly isPuzzle?: true
  readonly rowsCleared?: number
}

const MAX_ROWS = VISIBLE_HEIGHT + 4
/** Bare, between bars, or quoted as in a save file. A cell or two too many or too few is a slip, to be named. */
const ROW = /^[\s|"']*([_.#XGIOTJLSZ]{8,12})[\s|"',]*$/i

export function shapesIn(letters: string): PieceType[] {
  return letters.split('').flatMap((letter) => PIECE_TYPES.filter((shape) => shape === letter))
}

/** A quiz comment reads "#Q=[hold](current)next", and may go on after a semicolon. */
export function quizIn(comment: string): Shapes | undefined {
  if (!comment.startsWith('#Q=')) return undefined
  const quiz = /^#Q=\[([IOTJLSZ]?)\]\(([IOTJLSZ]?)\)([IOTJLSZ]*)(?:;|$)/.exec(comment.replace(/\s/g, '').toUpperCase())
  if (!quiz) throw new InputError('fumen-quiz')
  const [, held = '', current = '', next = ''] = quiz
  return held || current || next ? { held: shapesIn(held)[0] ?? null, queue: shapesIn(current + next) } : undefined
}

/** A drawing may show full rows. In the bucket they never stand. */
function withoutFullRows(drawn: Field, shapes: Shapes): DrawnSetUp {
  const { field, cleared } = clearFullRows(drawn)
  return { field, ...shapes, ...(cleared.length > 0 && { rowsCleared: cleared.length }) }
}

/** From rows written top first. A drawing that comes with no word of `shapes` may be a solved perfect clear. */
export function setUpOf(rows: readonly string[], shapes: Shapes | undefined): DrawnSetUp {
  const drawn = fieldFromRows(rows.map((row) => row.toUpperCase().replaceAll('_', EMPTY).replace(/[XG]/g, GARBAGE)))
  const cells = drawn.join('')
  const isSolved = !shapes && !cells.includes(EMPTY) && shapesIn(cells).length > 0
  if (!isSolved) return withoutFullRows(drawn, shapes ?? { held: null, queue: [] })
  const { grey, queue } = puzzleOf(drawn)
  return { ...withoutFullRows(grey, { held: null, queue }), isPuzzle: true }
}

/** Rows such as "XXXX____XX", as solvers print them. Undefined if the text has none. */
export function readFieldText(text: string): DrawnSetUp | undefined {
  const lines = plainText(text)
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean)
  const found = lines.map((line) => ROW.exec(line)?.[1])
  const rows = found.slice(found.findIndex(Boolean), found.findLastIndex(Boolean) + 1)
  const isDrawing = rows.some(
    (row) => row?.length === WIDTH && /[^_.]/.test(row) && (rows.length > 1 || /[_.]/.test(row)),
  )
  if (!isDrawing) return undefined
  // Prose is never this like a row, so it is the first or last one with a slip in it.
  const stray = lines.find((line, at) => !found[at] && /^\S{10}$/.test(line) && /[_.#X]{3}/.test(line))
  const odd =
    stray ?? lines.slice(found.findIndex(Boolean)).find((_, at) => at < rows.length && rows[at]?.length !== WIDTH)
  if (odd) throw new InputError('field-row', { text: odd.slice(0, 2 * WIDTH) })
  if (rows.length > MAX_ROWS) throw new InputError('field-too-tall', { count: rows.length, limit: MAX_ROWS })
  return setUpOf(rows.map(String), quizIn(lines.find((line) => line.startsWith('#Q=')) ?? ''))
}
