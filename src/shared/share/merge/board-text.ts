// A 1024 board as a text table. It is written in one way, and read in the many ways that people write one.
// Text around the board is dropped only if it clearly is not part of it. Ambiguous text is refused.

import { type Board, MIN_SIZE } from '../../engine'
import { InputError } from '../../base/input-error'
import { isRuled, type Line, parseLines, parseCell } from './board-lines'
import { checkBoard } from '../../games/merge/check-board'

export const MAX_BOARD_TEXT_LENGTH = 10_000

export function writeBoardText(board: Board): string {
  const width = Math.max(...board.flat().map((value) => String(value).length))
  return board.map((row) => `${row.map((value) => String(value || '.').padStart(width)).join(' ')}\n`).join('')
}

const filledCells = (line: Line): string[] => line.cells.filter((cell) => cell !== '')
const isBlank = (line: Line): boolean => filledCells(line).length === 0
const isValue = (cell: string): boolean => parseCell(cell) !== undefined
const marksEmptyCells = (line: Line): boolean => filledCells(line).some((cell) => parseCell(cell) === 0)
const isPlainRow = (line: Line): boolean => line.cells.length > 1 && line.cells.every(isValue)

function usualWidth(lines: readonly Line[]): number {
  const widths = lines.map((line) => line.cells.length).toSorted((a, b) => a - b)
  return widths[widths.length >> 1] ?? 0
}

/** Takes off the bars at both ends, unless they can only be the empty outer columns of a square board. */
function withoutFrame(lines: readonly Line[]): readonly Line[] {
  const isFramed = (line: Line): boolean => /^\s*\|.*\|.*\|\s*$/.test(line.text)
  const rows = lines.filter(isPlainRow)
  const drawn = lines.some((line) => isRuled(line.text) || line.text.startsWith('| ')) || rows.some(marksEmptyCells)
  const outerColumns = !drawn && rows.length === usualWidth(rows)
  if (outerColumns || rows.filter(isFramed).length <= rows.length / 2) return lines
  return lines.map((line) => (isFramed(line) ? { ...line, cells: line.cells.slice(1, -1) } : line))
}

/** Markdown has one rule, under its first row. That row is a heading if the board is whole without it. */
function withoutRules(lines: readonly Line[]): readonly Line[] {
  const rows = lines.filter((line) => !isRuled(line.text))
  const ruleAt = lines.findIndex((line) => /^[\s|:]*-[\s:-]*\|[\s|:-]*$/.test(line.text))
  const [heading, rule] = [lines[ruleAt - 1], lines[ruleAt]]
  if (!heading || !rule || lines.slice(0, ruleAt - 1).some(isPlainRow)) return rows
  if (lines.some((line) => line !== rule && isRuled(line.text))) return rows
  const below = lines.slice(ruleAt + 1).filter(isPlainRow).length
  if (below === rule.cells.length) return lines.slice(ruleAt + 1)
  return below === rule.cells.length - 1 ? rows.filter((line) => line !== rule) : rows
}

/** Drops titles and footers. A first or last row with a typo stays, so that the error can name it. */
function withoutTitles(lines: readonly Line[]): readonly Line[] {
  let first = lines.findIndex(isPlainRow)
  let last = lines.findLastIndex(isPlainRow)
  if (first < 0) return lines.filter((line) => line.cells.length >= MIN_SIZE && line.cells.some(isValue))
  const width = usualWidth(lines.filter(isPlainRow))
  const belongs = (line: Line | undefined): boolean => {
    if (line?.cells.length !== width) return false
    const share = filledCells(line).filter(isValue).length / filledCells(line).length
    return last - first + 1 < width ? share > 0 : share > 0.5 && !/\p{L}{2}/u.test(line.text)
  }
  while (belongs(lines[first - 1])) first--
  while (belongs(lines[last + 1])) last++
  const rows = lines.slice(first, last + 1)
  // A spreadsheet pads a title with separators, which makes the game's name look like a row.
  return rows.length > width && /^(?:1024|2048)[,;\t]+$/.test(rows[0]!.text) ? rows.slice(1) : rows
}

/** Rows of separators alone are empty rows, unless the board has too many and it is plain which are padding. */
function withoutPaddingRows(rows: readonly Line[]): readonly Line[] {
  const filled = rows.filter((row) => !isBlank(row))
  const width = usualWidth(filled)
  if (rows.length <= width) return rows
  if (filled.length === width || filled.every((row) => filledCells(row).length === filled.length)) return filled
  if (!isBlank(rows[0]!) && rows.slice(width).every(isBlank)) return rows.slice(0, width)
  if (!isBlank(rows.at(-1)!) && rows.slice(0, -width).every(isBlank)) return rows.slice(-width)
  return rows
}

/** Separators that end, indent or align the rows of a board that is whole without them. */
function withoutPaddingCells(rows: readonly Line[]): (readonly string[])[] {
  const whole = rows.every((row) => filledCells(row).length === rows.length)
  const onlyAtEnds = rows.every((row) => !row.cells.slice(0, rows.length).includes(''))
  const padded = whole && (onlyAtEnds || rows.some(marksEmptyCells))
  return rows.map((row) => (padded ? filledCells(row) : row.cells))
}

/** One long list is a board if it makes a square. */
function splitIntoSquare(rows: (readonly string[])[]): (readonly string[])[] {
  const cells = rows.length === 1 ? rows[0]! : []
  const size = Math.sqrt(cells.length)
  if (size < MIN_SIZE || !Number.isInteger(size)) return rows
  return Array.from({ length: size }, (_, row) => cells.slice(row * size, (row + 1) * size))
}

/** Whether the text is meant as a table, even if it has a typo. */
export function looksLikeTable(text: string): boolean {
  return parseLines(text).filter((line) => isPlainRow(line) && line.cells.some(parseCell)).length > 1
}

export function readBoardText(text: string): number[][] {
  if (text.length > MAX_BOARD_TEXT_LENGTH) {
    throw new InputError('board-text-too-long', { limit: MAX_BOARD_TEXT_LENGTH })
  }
  const rows = withoutPaddingRows(withoutTitles(withoutRules(withoutFrame(parseLines(text)))))
  if (rows.length === 0) {
    throw new InputError('no-board')
  }
  for (const [index, { cutNumber }] of rows.entries()) {
    if (!cutNumber) continue
    const plain = cutNumber.replace(/\D/g, '')
    throw new InputError('number-or-cells', { row: index + 1, text: cutNumber, plain })
  }
  return checkBoard(
    splitIntoSquare(withoutPaddingCells(rows)).map((cells) => cells.map((cell) => parseCell(cell) ?? cell)),
  )
}
