// Cuts pasted text into lines, and each line into cells. Which of the lines make up the board is decided elsewhere.

import { MIN_SIZE } from '../../engine'
import { MAX_TILE } from '../../games/merge/check-board'
import { cleanText } from '../clean-text'

export interface Line {
  readonly text: string
  /** Trimmed. Nothing between two separators is ''. */
  readonly cells: readonly string[]
  /** A number such as 1,024 that the line's own separator cuts in two. */
  readonly cutNumber: string | undefined
}

const UPRIGHT_RULE = /[│┃║¦┆┇┊┋╎╏]/g
const EMPTY_MARK = /^(?:[.·•_\-–—−]+|null|None|)$/
/** NumPy and spreadsheets may write 1024 as 1.024e+03. */
const SCIENTIFIC = /\b\d(?:\.\d*)?e\+\d\d\b/gi
const NUMBER = /^\d+(?:\.0*)?$/
// Only a power of two is taken for one number in groups of three, so "2,128" stays two tiles.
const LARGE_TILES = Array.from({ length: Math.log2(MAX_TILE / 512) }, (_, power) => String(1024 << power))
const GROUPED_TILE = new RegExp(
  `(?<!\\d)(?:${LARGE_TILES.map((tile) => tile.replace(/\B(?=(?:\d{3})+$)/g, "[,.'’ ]")).join('|')})(?!\\d)`,
  'g',
)
/** Players write 65536 as 64k, 65k or 66k. */
const TILES_IN_THOUSANDS = new Map<string, number>(
  LARGE_TILES.map(Number).flatMap((tile) =>
    [tile / 1024, Math.floor(tile / 1000), Math.round(tile / 1000)].map((count) => [`${count}k`, tile] as const),
  ),
)
const CELL_IN_BRACKETS = /\[([^[\],;|]*)\]/g
// In order of strength: a line with bars may have commas inside its cells, and one with commas may have tabs.
const CELL_SEPARATORS = ['|', ';', ',', '\t']
const ROW_SEPARATORS = ['/', ';', '|']

const keepDigits = (text: string): string => text.replace(/\D/g, '')

/** The number in a cell, even if it is not a valid tile. An empty cell is 0. */
export function parseCell(cell: string): number | undefined {
  if (EMPTY_MARK.test(cell)) return 0
  return NUMBER.test(cell) ? Number(cell) : TILES_IN_THOUSANDS.get(cell.toLowerCase())
}

export function isRuled(text: string): boolean {
  return /^[\s|+:=_~*#\-–—\u2500-\u257F]+$/.test(text) && /[=_~*#\-–—]{2}|[+:\u2500-\u257F]/.test(text)
}

function removeQuotes(text: string): string {
  return text.replace(/"([^"]*)"|“([^”]*)”|(?<!\d)'([^']*)'/g, (quoted) => {
    const inner = quoted.slice(1, -1)
    return inner.trim() === '' ? '.' : inner.replace(GROUPED_TILE, keepDigits)
  })
}

function findSeparator(text: string): string {
  const plain = text.replace(GROUPED_TILE, keepDigits)
  return (
    CELL_SEPARATORS.find((separator) => plain.includes(separator) && text.split(separator).length >= MIN_SIZE) ?? ' '
  )
}

function parseLine(text: string): Line {
  // Bars that only frame the row, and a single semicolon that ends it, are not separators.
  const bare = removeQuotes(text)
    .replace(/^\s*\|([^|]*)\|\s*$/, (framed, inner: string) => (/\S[\s,;]/.test(inner.trim()) ? inner : framed))
    .replace(/^([^;]*);\s*$/, '$1')
  const separator = findSeparator(bare)
  const cutNumber = bare.match(GROUPED_TILE)?.find((grouped) => grouped.includes(separator))
  const joined = bare.replace(GROUPED_TILE, keepDigits)
  const cells = separator === ' ' ? (joined.match(/[^\s|;,]+/g) ?? []) : joined.split(separator)
  return { text, cells: cells.map((cell) => cell.trim()), cutNumber }
}

/** Brackets hold a row each, unless they hold a cell each: "[2][ ][4]". */
function splitAtBrackets(text: string): string[] {
  const cells = Array.from(text.matchAll(CELL_IN_BRACKETS), (match) => match[1]!.trim())
  const holdCells = cells.length >= MIN_SIZE && cells.every((cell) => !/\s/.test(cell))
  if (holdCells && text.replace(CELL_IN_BRACKETS, '').trim() === '') return [cells.map((cell) => cell || '.').join('|')]
  return text.split(/[[{(]|[\]})] *[,;]?/)
}

/** A whole board may be on one line: "2 0 0 / 0 4 0 / 0 0 8". */
function splitIntoRows(text: string): Line[] {
  for (const separator of ROW_SEPARATORS) {
    const parts = text.split(separator).filter((part) => part.trim() !== '')
    const rows = parts.length >= MIN_SIZE ? parts.map(parseLine) : []
    if (rows.filter((row) => row.cells.length >= MIN_SIZE).length > parts.length / 2) return rows
  }
  return [parseLine(text)]
}

/** Every line that has a cell, ruled lines among them. */
export function parseLines(text: string): Line[] {
  return cleanText(text)
    .replace(SCIENTIFIC, (number) => String(Number(number)))
    .replace(UPRIGHT_RULE, '|')
    .split('\n')
    .flatMap(splitAtBrackets)
    .flatMap(splitIntoRows)
    .filter((line) => line.cells.length > 0)
}
