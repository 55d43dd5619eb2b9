// A target is where one shape of a drill belongs. It is a set of cells rather than a piece, because a picture may
// show a shape in two parts, with rows between them that are cleared before it is played.

import {
  pieceCells,
  EMPTY,
  type Facing,
  type Field,
  GARBAGE,
  pieceOffsets,
  type Piece,
  type Point,
  type PieceType,
} from '../../engine'

export interface Target {
  readonly shape: PieceType
  /** Sorted by x and then y, as the engine's are. */
  readonly cells: readonly Point[]
  /** Set where the shape must be spun in, and clear this many lines. */
  readonly spinLines?: number
}

const FACINGS: readonly Facing[] = [0, 1, 2, 3]

export function sorted(cells: readonly Point[]): Point[] {
  return cells.toSorted(([ax, ay], [bx, by]) => ax - bx || ay - by)
}

export function covers(piece: Piece, { shape, cells }: Target): boolean {
  return piece.shape === shape && pieceCells(piece).every(([x, y], at) => x === cells[at]![0] && y === cells[at]![1])
}

/** The shape in each facing, with its first cell at a point. */
export function piecesFrom(shape: PieceType, [x, y]: Point): Piece[] {
  return FACINGS.map((facing) => {
    const [dx, dy] = pieceOffsets(shape, facing)[0]!
    return { shape, facing, x: x - dx, y: y - dy }
  })
}

export function afterClear(target: Target, cleared: readonly number[]): Target {
  return { ...target, cells: target.cells.map(([x, y]) => [x, y - cleared.filter((row) => row < y).length]) }
}

/** The cells that hold a letter, sorted by x and then y. */
export function cellsWith(field: Field, letter: string): Point[] {
  const cells = field.flatMap((row, y) =>
    row.split('').flatMap((cell, x): Point[] => (cell === letter ? [[x, y]] : [])),
  )
  return sorted(cells)
}

function tile(shape: PieceType, cells: readonly Point[]): Target[] | null {
  if (cells.length === 0) return []
  for (const piece of piecesFrom(shape, cells[0]!)) {
    const own = pieceCells(piece)
    const left = cells.filter(([x, y]) => !own.some(([ownX, ownY]) => ownX === x && ownY === y))
    const rest = left.length === cells.length - own.length && tile(shape, left)
    if (rest) return [{ shape, cells: own }, ...rest]
  }
  return null
}

/** The whole shapes that a drawing's coloured cells make. Null if some are left over. */
export function shapesDrawn(drawing: Field): Target[] | null {
  const letters = [...new Set(drawing.join(''))].filter((cell) => cell !== EMPTY && cell !== GARBAGE) as PieceType[]
  const tilings = letters.map((shape) => tile(shape, cellsWith(drawing, shape)))
  return tilings.every((tiling) => tiling !== null) ? tilings.flat() : null
}
