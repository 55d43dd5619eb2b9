// The two forms in which 2048's own tools hand out a board: sixteen hexadecimal exponents, and the web game's state.

import * as v from 'valibot'
import { InputError } from '../../base/input-error'
import { checkBoard, isTile } from '../../games/merge/check-board'
import { cleanText, removeEscapes } from '../clean-text'

const SIZE = 4
const DIGITS = SIZE * SIZE
/** Alone, in a sentence or in a link; perhaps with the suffix of a number in C, JavaScript or Rust. */
const EXPONENTS = /(?<![a-z\d])(?:0x)?([\da-f]{16})(?:ull|ul|ll|l|n|_?u64)?(?![a-z\d])/gi
const ROWS_OF_EXPONENTS = /^(?:0x)?[\da-f]{4}(?:[\s_'/,|-]+[\da-f]{4}){3}$/i
/** A program that prints a board as a number leaves out the zeros in front. */
const NUMBER = /^0x([\da-f]{1,15})(?:ull|ul|ll|l|n)?$/i

function findExponents(text: string): string | undefined {
  if (ROWS_OF_EXPONENTS.test(text)) {
    const rows = text.replace(/^0x/i, '').match(/[\da-f]{4}/gi)!
    if (rows.every((row) => !row.startsWith('0') && isTile(Number(row)))) return undefined
    if (/^[01248\W_]+$/.test(text)) throw new InputError('tiles-or-exponents')
    return rows.join('')
  }
  const found = new Set(Array.from(text.matchAll(EXPONENTS), ([, digits]) => digits!.toLowerCase()))
  if (found.size > 1) throw new InputError('several-positions')
  const count = /^(?:0x)?([\da-f]{13,19})$/i.exec(text)?.[1]!.length
  const digits = [...found][0] ?? NUMBER.exec(text)?.[1]!.padStart(DIGITS, '0')
  if (!digits && count) throw new InputError('exponent-count', { count, expected: DIGITS })
  return digits
}

/** The first digit is the top left cell. Undefined if the text has nothing of the kind. */
export function readExponents(text: string): number[][] | undefined {
  const rows = findExponents(cleanText(removeEscapes(text)).trim())?.match(/.{4}/g)
  return rows
    ? checkBoard(rows.map((row) => Array.from(row, (digit) => (digit === '0' ? 0 : 2 ** parseInt(digit, 16)))))
    : undefined
}

const webState = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ grid: v.object({ cells: v.array(v.array(v.nullable(v.object({ value: v.number() })))) }) }),
)

/** The web game keeps this as `gameState`, column by column. Undefined if the text has nothing of the kind. */
export function readWebState(text: string): number[][] | undefined {
  if (!/"grid"\s*:\s*\{/.test(text)) return undefined
  const state = v.safeParse(webState, cleanText(text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1)))
  if (!state.success) throw new InputError('web-state-damaged')
  const columns = checkBoard(state.output.grid.cells.map((column) => column.map((tile) => tile?.value ?? 0)))
  return columns.map((_, y) => columns.map((column) => column[y]!))
}
