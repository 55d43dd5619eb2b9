// A fumen as a drill. People write them in two ways, and mix the two: a page may play one shape, or it may draw
// several at once in their colours. Either way, a page must grow out of the one before.

import {
  clearFullRows,
  EMPTY,
  EMPTY_ROW,
  type Field,
  GARBAGE,
  seedFromText,
  seedRandom,
  type PieceType,
  withCell,
  withPiece,
} from '../../engine'
import { InputError } from '../../base/input-error'
import { type FumenPage, readFumenPages } from '../../share/bucket/fumen'
import { type Drill, drillAt } from './drill'
import { afterClear, shapesDrawn, sorted, type Target } from './target'
import { solve } from './task'

const MOST_PAGES = 200
/** Two bags. The orders to try grow very fast with more. */
const MOST_SHAPES_A_PAGE = 14

const cellAt = (field: Field, x: number, y: number): string => field[y]?.[x] ?? EMPTY

function contains(field: Field, part: Field): boolean {
  return part.every((row, y) => row.split('').every((cell, x) => cell === EMPTY || cellAt(field, x, y) !== EMPTY))
}

function without(field: Field, part: Field): Field {
  return field.map((row, y) => row.replace(/./g, (cell, x: number) => (cellAt(part, x, y) === EMPTY ? cell : EMPTY)))
}

function withLocked({ field, locks }: FumenPage): Field {
  const rows = [...field]
  for (const [x, y] of locks?.cells ?? []) {
    while (rows.length <= y) rows.push(EMPTY_ROW)
    rows[y] = withCell(rows[y]!, x, locks!.shape)
  }
  return rows
}

/** Colours on a first page are shapes to build, unless it plays one or they are the remains of a game. */
function groundOf({ field, locks }: FumenPage): Field {
  const grey = field.map((row) => row.replace(/[A-Z]/g, EMPTY))
  return locks || !shapesDrawn(field) ? field : grey.slice(0, grey.findLastIndex((row) => row !== EMPTY_ROW) + 1)
}

/** Full rows that a page leaves standing have gone from the bucket, so its targets are moved down past them. */
function stagesOn(page: FumenPage, before: Field, number: number): Target[][] {
  const kept = contains(page.field, before) ? before : clearFullRows(before).field
  const added = without(page.field, kept)
  const drawn = contains(page.field, kept) && !added.join('').includes(GARBAGE) && shapesDrawn(added)
  if (!drawn) throw new InputError('drill-page-apart', { page: number })
  if (drawn.length > MOST_SHAPES_A_PAGE)
    throw new InputError('drill-page-crowded', { page: number, limit: MOST_SHAPES_A_PAGE })
  // The T is tried last, as a set-up is most often built for it to spin into.
  const built = drawn.toSorted((a, b) => Number(a.shape === 'T') - Number(b.shape === 'T'))
  const played = page.locks ? [{ shape: page.locks.shape, cells: sorted(page.locks.cells) }] : []
  return [
    built.map((target) => afterClear(target, clearFullRows(kept).cleared)),
    played.map((target) => afterClear(target, clearFullRows(page.field).cleared)),
  ].filter((stage) => stage.length > 0)
}

/** The shapes come in an order in which the pages can be built. */
export function fumenDrill(text: string): Drill {
  const pages = readFumenPages(text, MOST_PAGES + 1)
  if (pages.length > MOST_PAGES) throw new InputError('drill-too-long', { limit: MOST_PAGES })
  const ground = groundOf(pages[0]!)
  const start = clearFullRows(ground).field
  const stages: Target[][] = []
  const queue: PieceType[] = []
  let field = start
  for (const [at, page] of pages.entries()) {
    const own = stagesOn(page, at === 0 ? ground : withLocked(pages[at - 1]!), at + 1)
    const way = solve(field, { stages: own, rowsToEmpty: 0 }, null)
    if (!way) throw new InputError('drill-out-of-reach', { page: at + 1 })
    for (const { piece } of way) field = clearFullRows(withPiece(field, piece)).field
    queue.push(...way.map(({ piece }) => piece.shape))
    stages.push(...own)
  }
  if (queue.length === 0) throw new InputError('drill-no-shapes')
  return drillAt({ field: start, held: null, queue }, { stages, rowsToEmpty: 0 }, seedRandom(seedFromText(text)))!
}
