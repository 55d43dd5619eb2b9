// Seven shapes, each turning inside its own square box. A piece is a shape at a place: its box's bottom left corner,
// with x counted from the left wall and y upward from the floor.

export const SHAPES = ['I', 'O', 'T', 'J', 'L', 'S', 'Z'] as const
export type Shape = (typeof SHAPES)[number]
export type Facing = 0 | 1 | 2 | 3
export type Point = readonly [x: number, y: number]

export interface Piece {
  readonly shape: Shape
  readonly facing: Facing
  readonly x: number
  readonly y: number
}

export const WIDTH = 10
export const VISIBLE_HEIGHT = 20
export const HEIGHT = 40

const PICTURES: Record<Shape, string> = {
  I: '..../####/..../....',
  O: '##/##',
  T: '.#./###/...',
  J: '#../###/...',
  L: '..#/###/...',
  S: '.##/##./...',
  Z: '##./.##/...',
}

function facingsOf(shape: Shape): Point[][] {
  const rows = PICTURES[shape].split('/').toReversed()
  const facings = [
    rows.flatMap((row, y) => row.split('').flatMap((cell, x): Point[] => (cell === '#' ? [[x, y]] : []))),
  ]
  while (facings.length < 4) facings.push(facings.at(-1)!.map(([x, y]) => [y, rows.length - 1 - x]))
  return facings.map((cells) => cells.toSorted(([ax, ay], [bx, by]) => ax - bx || ay - by))
}

const OFFSETS = new Map(SHAPES.map((shape) => [shape, facingsOf(shape)]))

/** A shape's cells within its box, sorted by x and then y. */
export function offsetsOf(shape: Shape, facing: Facing): readonly Point[] {
  return OFFSETS.get(shape)![facing]!
}

export function cellsOf(piece: Piece): [x: number, y: number][] {
  return offsetsOf(piece.shape, piece.facing).map(([x, y]) => [piece.x + x, piece.y + y])
}

export function lowestRow(piece: Piece): number {
  let lowest = HEIGHT
  for (const [, y] of offsetsOf(piece.shape, piece.facing)) lowest = Math.min(lowest, y)
  return piece.y + lowest
}

export function shifted(piece: Piece, dx: number, dy: number): Piece {
  return { shape: piece.shape, facing: piece.facing, x: piece.x + dx, y: piece.y + dy }
}

/** Centred, and resting on the bucket's rim. */
export function spawnOf(shape: Shape): Piece {
  const piece: Piece = { shape, facing: 0, x: shape === 'O' ? 4 : 3, y: 0 }
  return shifted(piece, 0, VISIBLE_HEIGHT - lowestRow(piece))
}
