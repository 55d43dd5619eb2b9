// A target is where one piece of a drill belongs. It is a set of cells, because a page may draw a piece in two parts,
// with rows between them that are cleared before it is played.

import { type Facing, type Piece, pieceCells, pieceOffsets, type PieceType, type Point, type Spin } from '../../engine'

export interface Target {
  readonly shape: PieceType
  /** Sorted by x and then y, as the engine's are. */
  readonly cells: readonly Point[]
  /** Set for a T that must be spun in and clear this many lines. */
  readonly spin?: { readonly kind: Spin; readonly lines: number }
}

export const FACINGS: readonly Facing[] = [0, 1, 2, 3]

export function sortCells(cells: readonly Point[]): Point[] {
  return cells.toSorted(([ax, ay], [bx, by]) => ax - bx || ay - by)
}

export function covers(piece: Piece, { shape, cells }: Target): boolean {
  return piece.shape === shape && pieceCells(piece).every(([x, y], at) => x === cells[at]![0] && y === cells[at]![1])
}

/** The piece that covers a target. Undefined while the target is still in two parts. */
export function findPiece(target: Target): Piece | undefined {
  const { shape, cells } = target
  const [x, y] = cells[0]!
  return FACINGS.map((facing) => {
    const [dx, dy] = pieceOffsets(shape, facing)[0]!
    return { shape, facing, x: x - dx, y: y - dy }
  }).find((piece) => covers(piece, target))
}

/** Where a target is once these rows have been cleared. */
export function afterClear(target: Target, cleared: readonly number[]): Target {
  if (cleared.length === 0) return target
  return { ...target, cells: target.cells.map(([x, y]) => [x, y - cleared.filter((row) => row < y).length]) }
}

/** Where a target would be if these rows had been left standing. `cleared` is in rising order. */
export function beforeClear(target: Target, cleared: readonly number[]): Target {
  const raise = (y: number): number => cleared.reduce((height, row) => height + Number(row <= height), y)
  return { ...target, cells: target.cells.map(([x, y]) => [x, raise(y)]) }
}
