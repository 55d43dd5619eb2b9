// There are seven types of piece, and each rotates inside its own square box. A piece's x and y are the bottom left
// corner of that box, counted from the left wall and up from the floor.

export const PIECE_TYPES = ['I', 'O', 'T', 'J', 'L', 'S', 'Z'] as const
export type PieceType = (typeof PIECE_TYPES)[number]
export type Facing = 0 | 1 | 2 | 3
export type Point = readonly [x: number, y: number]

export interface Piece {
  readonly shape: PieceType
  readonly facing: Facing
  readonly x: number
  readonly y: number
}

export const WIDTH = 10
export const VISIBLE_HEIGHT = 20
export const HEIGHT = 40

const PICTURES: Record<PieceType, string> = {
  I: '..../####/..../....',
  O: '##/##',
  T: '.#./###/...',
  J: '#../###/...',
  L: '..#/###/...',
  S: '.##/##./...',
  Z: '##./.##/...',
}

function buildFacings(shape: PieceType): Point[][] {
  const rows = PICTURES[shape].split('/').toReversed()
  const facings = [
    rows.flatMap((row, y) => row.split('').flatMap((cell, x): Point[] => (cell === '#' ? [[x, y]] : []))),
  ]
  while (facings.length < 4) facings.push(facings.at(-1)!.map(([x, y]) => [y, rows.length - 1 - x]))
  return facings.map((cells) => cells.toSorted(([ax, ay], [bx, by]) => ax - bx || ay - by))
}

const OFFSETS = new Map(PIECE_TYPES.map((shape) => [shape, buildFacings(shape)]))

/** A piece's cells within its box, sorted by x and then y. */
export function pieceOffsets(shape: PieceType, facing: Facing): readonly Point[] {
  return OFFSETS.get(shape)![facing]!
}

export function pieceCells(piece: Piece): [x: number, y: number][] {
  return pieceOffsets(piece.shape, piece.facing).map(([x, y]) => [piece.x + x, piece.y + y])
}

export function lowestRow(piece: Piece): number {
  let lowest = HEIGHT
  for (const [, y] of pieceOffsets(piece.shape, piece.facing)) lowest = Math.min(lowest, y)
  return piece.y + lowest
}

export function shifted(piece: Piece, dx: number, dy: number): Piece {
  return { shape: piece.shape, facing: piece.facing, x: piece.x + dx, y: piece.y + dy }
}

/** Centred, just above the visible rows. */
export function spawnPosition(shape: PieceType): Piece {
  const piece: Piece = { shape, facing: 0, x: shape === 'O' ? 4 : 3, y: 0 }
  return shifted(piece, 0, VISIBLE_HEIGHT - lowestRow(piece))
}

const MIRRORED_TYPES: Partial<Record<PieceType, PieceType>> = { J: 'L', L: 'J', S: 'Z', Z: 'S' }

export function mirrorPieceType(shape: PieceType): PieceType {
  return MIRRORED_TYPES[shape] ?? shape
}
