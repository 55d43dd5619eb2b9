// Follows a fumen's pages as one game. From page to page, a piece may be played and grey garbage may rise.
// A piece is either the page's own piece, or four cells that the next page adds in its colour.

import {
  clearFullRows,
  EMPTY,
  EMPTY_ROW,
  type Field,
  fits,
  HEIGHT,
  isResting,
  type Piece,
  pieceCells,
  type PieceType,
  type Point,
  shifted,
  WIDTH,
  withPiece,
} from '../../engine'
import { parsePieceTypes } from './drawn-field'
import { FUMEN_HEIGHT, type FumenPage } from './fumen'

export interface PageMove {
  /** The index of the page that plays it. */
  readonly page: number
  readonly piece: Piece
  /** The rows that rise after it. */
  garbage: Field
}

export interface PageSequence {
  readonly start: Field
  readonly moves: readonly PageMove[]
  /** The index of the first page that does not follow from the one before. */
  readonly brokenAt: number | null
}

const PIECE_CELLS = 4
/** Garbage can push rows out of a fumen's top. They still count, as long as a piece has room above them. */
const MAX_STACK = HEIGHT - 4
const GARBAGE_ROW = /^(?=.*\.)(?=.*#)[.#]+$/

/** The piece of this type that covers exactly these cells. */
function matchPiece(shape: PieceType, cells: readonly Point[]): Piece | undefined {
  const sorted = cells.toSorted(([ax, ay], [bx, by]) => ax - bx || ay - by)
  const [x, y] = sorted[0]!
  return ([0, 1, 2, 3] as const)
    .map((facing) => {
      const [left, bottom] = pieceCells({ shape, facing, x: 0, y: 0 })[0]!
      return shifted({ shape, facing, x, y }, -left, -bottom)
    })
    .find((piece) => String(pieceCells(piece)) === String(sorted))
}

/** The cells that `drawn` has beyond `field`, whatever their colours. Undefined if it lacks one, or adds too many. */
function findAddedCells(field: Field, drawn: Field): Point[] | undefined {
  const added: Point[] = []
  for (let y = 0; y < Math.min(FUMEN_HEIGHT, Math.max(field.length, drawn.length)); y++) {
    const [before, after] = [field[y] ?? EMPTY_ROW, drawn[y] ?? EMPTY_ROW]
    for (let x = 0; x < WIDTH && before !== after; x++) {
      if (before[x] !== EMPTY && after[x] === EMPTY) return undefined
      if (before[x] === EMPTY && after[x] !== EMPTY && added.push([x, y]) > PIECE_CELLS) return undefined
    }
  }
  return added
}

/** How a page's drawing comes from the field before it: by the least garbage, and then perhaps one piece. */
function explainPage(field: Field, drawn: Field): { garbage: Field; piece?: Piece } | undefined {
  for (let rows = 0; rows === 0 || GARBAGE_ROW.test(drawn[rows - 1] ?? ''); rows++) {
    const garbage = drawn.slice(0, rows)
    const added = findAddedCells([...garbage, ...field], drawn)
    if (added?.length === 0) return { garbage }
    if (!added) continue
    const colours = new Set(added.map(([x, y]) => drawn[y]![x]))
    const [shape] = parsePieceTypes([...colours].join(''))
    const piece = shape && colours.size === 1 && matchPiece(shape, added)
    if (piece) return { garbage, piece }
  }
  return undefined
}

export function followPages(pages: readonly FumenPage[]): PageSequence {
  const moves: PageMove[] = []
  const first = pages[0]!
  // A first page with one piece drawn on it, and none to play, is already the first move.
  let start = !first.locks && explainPage([], first.field)?.piece ? [] : first.field
  let field = start

  const play = (page: number, piece: Piece | undefined): boolean => {
    if (!piece || !fits(field, piece) || !isResting(field, piece)) return false
    moves.push({ page, piece, garbage: [] })
    field = clearFullRows(withPiece(field, piece)).field
    return true
  }
  const follow = ({ field: drawn, locks }: FumenPage, page: number): boolean => {
    const change = explainPage(field, drawn)
    if (!change) return false
    field = [...change.garbage, ...field]
    if (field.length > MAX_STACK) return false
    const last = moves.at(-1)
    if (last) last.garbage = [...change.garbage, ...last.garbage]
    else start = field
    return (!change.piece || play(page, change.piece)) && (!locks || play(page, matchPiece(locks.shape, locks.cells)))
  }

  if (clearFullRows(start).cleared.length > 0) return { start, moves, brokenAt: 0 }
  const brokenAt = pages.findIndex((page, index) => !follow(page, index))
  return { start, moves, brokenAt: brokenAt < 0 ? null : brokenAt }
}
