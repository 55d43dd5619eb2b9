// The forms in which other 2048 programs give out a board: hexadecimal exponents, the web game's state, a link to
// 2048verse, and GNOME 2048's saved game.

import { InputError } from '../../base/input-error'
import { MAX_SIZE, MIN_SIZE } from '../../engine'
import { checkBoard, isTile } from '../../games/merge/check-board'
import { cleanText, removeEscapes } from '../clean-text'
import * as v from 'valibot'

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

export function checkBoardDimensions(rows: number, columns: number): void {
  if (rows === columns && rows >= MIN_SIZE && rows <= MAX_SIZE) return
  throw new InputError('board-shape', { rows, columns, min: MIN_SIZE, max: MAX_SIZE })
}

const VERSE_LINK = /2048verse\.com\/p\/([\da-z]+)/gi

/** One base-36 exponent a cell, row by row. Undefined if the text has no such link. */
export function readVerseLink(text: string): number[][] | undefined {
  const links = cleanText(removeEscapes(text)).matchAll(VERSE_LINK)
  const [digits, ...others] = Array.from(links, (link) => link[1]!.toLowerCase()).sort((a, b) => b.length - a.length)
  if (!digits) return undefined
  // A link's label often repeats its address, whole or shortened.
  if (others.some((other) => !digits.startsWith(other))) throw new InputError('several-positions')
  const size = Math.sqrt(digits.length)
  if (!Number.isInteger(size) || size < MIN_SIZE || size > MAX_SIZE) {
    throw new InputError('link-cells', { count: digits.length, min: MIN_SIZE, max: MAX_SIZE })
  }
  const tiles = Array.from(digits, (digit) => (digit === '0' ? 0 : 2 ** parseInt(digit, 36)))
  return checkBoard(Array.from({ length: size }, (_, row) => tiles.slice(row * size, (row + 1) * size)))
}

/** The numbers of rows and columns, then the rows, then the score. Old versions wrote no score. */
const GNOME_SAVE = /^(\d\d?) (\d\d?)\n((?:\d+(?: \d+)+\n)+)(?:(\d+)\n)?$/

function matchGnomeSave(text: string): RegExpExecArray | null {
  const lines = cleanText(text)
    .split('\n')
    .map((line) => line.trim().replace(/\s+/g, ' '))
  const match = GNOME_SAVE.exec(`${lines.filter(Boolean).join('\n')}\n`)
  // With no score and the wrong number of rows, it is more likely a table whose first row is too short.
  return match && (match[4] || match[3]!.trim().split('\n').length === Number(match[1])) ? match : null
}

export function isGnomeSave(text: string): boolean {
  return matchGnomeSave(text) !== null
}

/** Undefined if the text is not a saved game of GNOME 2048. */
export function readGnomeSave(text: string): { board: number[][]; score: number } | undefined {
  const [, rows, columns, cells, score = 0] = matchGnomeSave(text) ?? []
  if (!cells) return undefined
  checkBoardDimensions(Number(rows), Number(columns))
  const board = checkBoard(
    cells
      .trim()
      .split('\n')
      .map((row) => row.split(' ').map(Number)),
  )
  if (board.length !== Number(rows)) throw new InputError('web-state-damaged')
  return { board, score: Math.min(Number(score), Number.MAX_SAFE_INTEGER) }
}
