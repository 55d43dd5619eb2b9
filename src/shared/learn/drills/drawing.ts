// Reads one page of an opener: what of it is the stack, what it adds to an earlier page, and which pieces that makes.
// A drawing is a field in which full rows may still stand.

import {
  EMPTY,
  EMPTY_ROW,
  type Field,
  GARBAGE,
  PIECE_TYPES,
  pieceOffsets,
  type PieceType,
  type Point,
  WIDTH,
  withCell,
} from '../../engine'
import type { Budget } from './budget'
import { FACINGS, sortCells, type Target } from './target'

const GREY_ROW = GARBAGE.repeat(WIDTH)

export const isFullRow = (row: string | undefined): boolean => row !== undefined && !row.includes(EMPTY)
export const countFullRows = (drawing: Field): number => drawing.filter(isFullRow).length
export const isPerfectClear = (drawing: Field): boolean => drawing.length > 0 && drawing.every(isFullRow)
export const toSilhouette = (field: Field): string => field.join('').replace(/[A-Z]/g, GARBAGE)
export const countCells = (field: Field, cell: RegExp = /[^.]/g): number => field.join('').match(cell)?.length ?? 0

function trim(rows: readonly string[]): Field {
  return rows.slice(0, rows.findLastIndex((row) => row !== EMPTY_ROW) + 1)
}

export function greyCells(drawing: Field): Field {
  return trim(drawing.map((row) => row.replace(/[A-Z]/g, EMPTY)))
}

export function withTargets(drawing: Field, targets: readonly Target[]): Field {
  const rows = [...drawing]
  for (const { shape, cells } of targets) {
    for (const [x, y] of cells) {
      while (rows.length <= y) rows.push(EMPTY_ROW)
      rows[y] = withCell(rows[y]!, x, shape)
    }
  }
  return rows
}

/** The cells that can be reached from the seeds, side by side or up and down, through cells that are open. */
function floodFill(
  seeds: readonly Point[],
  isOpen: (x: number, y: number) => boolean,
): (x: number, y: number) => boolean {
  const reached = new Set<number>()
  const visit = (x: number, y: number): void => {
    if (x < 0 || x >= WIDTH || reached.has(y * WIDTH + x) || !isOpen(x, y)) return
    reached.add(y * WIDTH + x)
    for (const step of [-1, 1]) {
      visit(x + step, y)
      visit(x, y + step)
    }
  }
  for (const seed of seeds) visit(...seed)
  return (x, y) => reached.has(y * WIDTH + x)
}

function listCells(drawing: Field): Point[] {
  return drawing.flatMap((row, y) => row.split('').flatMap((cell, x): Point[] => (cell === EMPTY ? [] : [[x, y]])))
}

/** Splits a drawing into the cells that touch the seeds, directly or not, and the rest. */
function splitOff(drawing: Field, seeds: readonly Point[]): [touching: Field, rest: Field] {
  const touches = floodFill(seeds, (x, y) => (drawing[y]?.[x] ?? EMPTY) !== EMPTY)
  const keep = (wanted: boolean): Field =>
    trim(drawing.map((row, y) => row.replace(/./g, (cell, x: number) => (touches(x, y) === wanted ? cell : EMPTY))))
  return [keep(true), keep(false)]
}

/** Tells the stack from the small diagrams that float over it: all above an empty row, and colours that touch nothing. */
export function splitLegends(page: Field): { stack: Field; legends: Field[] } {
  const height = page.includes(EMPTY_ROW) ? page.indexOf(EMPTY_ROW) : page.length
  const grounded = listCells(page.slice(0, height)).filter(([x, y]) => y === 0 || page[y]![x] === GARBAGE)
  const [stack, floating] = splitOff(page, grounded)
  const legends: Field[] = []
  for (let rest = floating, legend; rest.length > 0; legends.push(legend))
    [legend, rest] = splitOff(rest, listCells(rest).slice(0, 1))
  return { stack, legends }
}

/** A legend shows another way to fill the space of some targets. Gives the targets with it in their place, if it fits. */
export function applyLegend(targets: readonly Target[], legend: readonly Target[]): Target[] | undefined {
  const cells = sortCells(legend.flatMap((target) => target.cells))
  for (const {
    cells: [corner],
  } of targets) {
    const move = ([x, y]: Point): Point => [x - cells[0]![0] + corner![0], y - cells[0]![1] + corner![1]]
    const space = new Set(cells.map((cell) => String(move(cell))))
    const kept = targets.filter((target) => !target.cells.every((cell) => space.has(String(cell))))
    if (kept.length + legend.length === targets.length)
      return [...kept, ...legend.map(({ shape, cells: own }) => ({ shape, cells: own.map(move) }))]
  }
  return undefined
}

/** Turns grey each colour that grey cells shut in completely. No key could have put it there. */
export function greyOutSealed(page: Field): Field {
  const isOpen = (x: number, y: number): boolean => y >= 0 && y <= page.length && page[y]?.[x] !== GARBAGE
  const isInAir = floodFill([[0, page.length]], isOpen)
  const free = new Set(listCells(page).flatMap(([x, y]) => (isInAir(x, y) ? page[y]![x]! : [])))
  return page.map((row) => row.replace(/[A-Z]/g, (cell) => (free.has(cell) ? cell : GARBAGE)))
}

/** What a row adds to a row that is built. Null unless it shows each built cell, in grey or in its own colour. */
function subtractRow(row: string, built: string): string | null {
  let added = ''
  for (let x = 0; x < WIDTH; x++) {
    const isBuilt = built[x] !== EMPTY
    if (row[x] === GARBAGE ? !isBuilt : isBuilt && row[x] !== built[x]) return null
    added += isBuilt ? EMPTY : row[x]
  }
  return added
}

function subtract(page: Field, built: Field, isShownAgain: (row: string, full: string) => boolean): Field | null {
  const added: string[] = []
  for (let y = 0, at = 0; y < built.length || at < page.length; y++) {
    const [row = EMPTY_ROW, builtRow = EMPTY_ROW] = [page[at], built[y]]
    const isCleared = isFullRow(builtRow) && !isShownAgain(row, builtRow)
    const rest = isCleared ? EMPTY_ROW : subtractRow(row, builtRow)
    if (rest === null) return null
    added.push(rest)
    if (!isCleared) at++
  }
  return added
}

/**
 * The coloured cells that a page adds to what is built, in the rows of `built`. Null if the page does not grow from it.
 * The page may leave out the full rows, or show them again in grey or in their colours.
 */
export function findAddedCells(page: Field, built: Field): Field | null {
  return (
    subtract(page, built, (row) => row === GREY_ROW) ??
    subtract(page, built, (row, full) => subtractRow(row, full) !== null)
  )
}

/** Each way that a piece can lie, as the columns that it takes in each row from its lowest. Its first cell is at 0. */
function listOutlines(shape: PieceType): number[][][] {
  const outlines = FACINGS.map((facing) => {
    const cells = pieceOffsets(shape, facing).toSorted(([, a], [, b]) => a - b)
    const heights = [...new Set(cells.map(([, y]) => y))]
    return heights.map((height) => cells.flatMap(([x, y]) => (y === height ? x - cells[0]![0] : [])))
  })
  return [...new Map(outlines.map((outline) => [JSON.stringify(outline), outline])).values()]
}

const OUTLINES = new Map(PIECE_TYPES.map((shape) => [shape, listOutlines(shape)]))

/** Each way to cut coloured cells into whole pieces. A piece may skip rows that are full in the `whole` drawing. */
export function* cutIntoPieces(added: Field, whole: Field, budget: Budget): Generator<Target[]> {
  function* trace(rest: Field, shape: PieceType, outline: number[][], [x, y]: Point): Generator<Point[]> {
    const [columns, ...higher] = outline
    if (!columns!.every((dx) => rest[y]?.[x + dx] === shape)) return
    const cells = columns!.map((dx): Point => [x + dx, y])
    if (higher.length === 0) return yield cells
    for (let next = y + 1; next === y + 1 || isFullRow(whole[next - 1]); next++)
      for (const others of trace(rest, shape, higher, [x, next])) yield [...cells, ...others]
  }
  function* cut(rest: Field): Generator<Target[]> {
    const y = rest.findIndex((row) => row !== EMPTY_ROW)
    if (y < 0) return yield []
    if (!budget.spend()) return
    const x = rest[y]!.search(/[A-Z]/)
    const shape = rest[y]![x] as PieceType
    for (const outline of OUTLINES.get(shape)!) {
      for (const cells of trace(rest, shape, outline, [x, y])) {
        const left = [...rest]
        for (const [column, row] of cells) left[row] = withCell(left[row]!, column, EMPTY)
        for (const others of cut(left)) yield [{ shape, cells: sortCells(cells) }, ...others]
      }
    }
  }
  if (PIECE_TYPES.every((shape) => countCells(added, new RegExp(shape, 'g')) % 4 === 0)) yield* cut(added)
}
