// A solved perfect clear is drawn as full rows: grey for what stood there, and each piece in its colour where it ends
// up. Rows vanish as they fill, so a piece may be drawn in two parts, with a row between that is gone by its turn.

import {
  pieceCells,
  EMPTY,
  EMPTY_ROW,
  findSpawnedPiece,
  type Field,
  isResting,
  lowestRow,
  type Piece,
  type PieceType,
  PIECE_TYPES,
  shifted,
  VISIBLE_HEIGHT,
  WIDTH,
  withCell,
} from '../../engine'
import { findPlacements, type MoveOptions } from '../../engine/placements'
import { InputError } from '../../base/input-error'

// Limits on the search, so that a drawing with no order is refused within a second or so.
const MAX_ROWS_TRIED = 12_000
const MAX_SEARCHES = 2000

/** The piece in each facing, with the first cell of its lowest row at the origin. */
const anchored = (shape: PieceType): Piece[] =>
  ([0, 1, 2, 3] as const).map((facing) => {
    const piece = { shape, facing, x: 0, y: 0 }
    const [x, y] = pieceCells(piece).find((cell) => cell[1] === lowestRow(piece))!
    return shifted(piece, -x, -y)
  })
const ANCHORED = new Map<string | undefined, Piece[]>(PIECE_TYPES.map((shape) => [shape, anchored(shape)]))

/** The field that a piece meets, and for each of its rows the drawing's. */
function removeFullRows(built: Field): { field: Field; heights: number[] } {
  const heights = built.flatMap((row, y) => (row.includes(EMPTY) ? [y] : []))
  return { field: heights.map((y) => built[y]!), heights }
}

type CanReach = (field: Field, target: Piece) => boolean

const byDropping: CanReach = (field, target) =>
  findSpawnedPiece(field, target.shape) !== null &&
  pieceCells(target).every(([x, y]) => field.every((row, height) => height < y || row[x] === EMPTY))

/** With tucks and spins too. */
function bySteering(options: Partial<MoveOptions>): CanReach {
  let searches = 0
  return (field, target) => {
    if (byDropping(field, target)) return true
    if (++searches > MAX_SEARCHES) return false
    const cells = String(pieceCells(target))
    const routes = findPlacements(field, target.shape, { ...options, spins: false })
    return routes.some(({ placement }) => String(pieceCells(placement.piece)) === cells)
  }
}

/** Each piece of the drawing that could be played now, lowest first, with what is built once it has been. */
function* listPlayablePieces(drawn: Field, built: Field, canReach: CanReach): Generator<[PieceType, Field]> {
  const { field, heights } = removeFullRows(built)
  const colourAt = (x: number, y: number): string | undefined =>
    field[y]?.[x] === EMPTY ? drawn[heights[y]!]![x] : undefined
  for (let y = 0; y < Math.min(field.length, VISIBLE_HEIGHT); y++) {
    for (let x = 0; x < WIDTH; x++) {
      for (const atOrigin of ANCHORED.get(colourAt(x, y)) ?? []) {
        const piece = shifted(atOrigin, x, y)
        const { shape } = piece
        const cells = pieceCells(piece)
        if (!cells.every((cell) => colourAt(...cell) === shape)) continue
        if (!isResting(field, piece) || !canReach(field, piece)) continue
        const rows = [...built]
        for (const [column, row] of cells) rows[heights[row]!] = withCell(rows[heights[row]!]!, column, shape)
        yield [shape, rows]
      }
    }
  }
}

function findOrder(drawn: Field, grey: Field, canReach: CanReach): PieceType[] | undefined {
  const tried = new Set<string>()
  const from = (built: Field): PieceType[] | undefined => {
    if (built.every((row) => !row.includes(EMPTY))) return []
    if (tried.has(built.join('')) || tried.size * built.length >= MAX_ROWS_TRIED) return undefined
    tried.add(built.join(''))
    for (const [shape, next] of listPlayablePieces(drawn, built, canReach)) {
      const rest = from(next)
      if (rest) return [shape, ...rest]
    }
    return undefined
  }
  return from(grey)
}

/** The grey cells, and the pieces in an order that clears them without hold, by the plainest moves that will do. */
export function solutionToPuzzle(drawn: Field): { grey: Field; queue: PieceType[] } {
  for (const shape of PIECE_TYPES) {
    const count = drawn.join('').split(shape).length - 1
    if (count % 4 !== 0) throw new InputError('puzzle-cells', { shape, count })
  }
  const grey = drawn.map((row) => row.replace(/[A-Z]/g, EMPTY))
  const queue =
    findOrder(drawn, grey, byDropping) ??
    findOrder(drawn, grey, bySteering({ softDrop: 'toFloor' })) ??
    findOrder(drawn, grey, bySteering({ softDrop: 'anyRow', halfTurns: true }))
  if (!queue) throw new InputError('puzzle-order')
  return { grey: grey.slice(0, grey.findLastIndex((row) => row !== EMPTY_ROW) + 1), queue }
}
