// Where one piece fits on one board. For each facing and column, an integer has a bit for each row in which the
// piece's box may stand. A move, a kick or a drop then costs one lookup.

import { type Facing, PIECE_TYPES, pieceOffsets, type PieceType, WIDTH } from '../bucket/pieces'
import { facingAfter, kickOffsets, type RotationDirection } from '../bucket/rotation'
import { type Bitboard, columnHeight, PIECE_MASKS } from './bitboard'

/** A box may hang two rows below the floor, so a `row` is the engine's y plus this. */
export const ROW_OFFSET = 2
export const TOP_ROW = 29
const ROWS = 2 ** (TOP_ROW + 1) - 1
/** A box may hang two columns past the left wall, and a kick tries two more. */
const X_OFFSET = 4
const LANES_A_FACING = 16
export const LANES = 4 * LANES_A_FACING

/** A lane is a facing and a column in one number. The lanes to its left and right are one less and one more. */
export const toLane = (facing: number, x: number): number => facing * LANES_A_FACING + x + X_OFFSET
export const laneFacing = (lane: number): Facing => (lane >> 4) as Facing
export const laneX = (lane: number): number => (lane & 15) - X_OFFSET

/** For each facing, the kicks of a rotation as a flat list: the change of lane, the change of row, and so on. */
export type KickTable = readonly (readonly number[])[]

function makeKickTable(shape: PieceType, direction: RotationDirection): KickTable {
  return ([0, 1, 2, 3] as const).map((from) => {
    const lanes = (facingAfter(from, direction) - from) * LANES_A_FACING
    return kickOffsets(shape, from, direction).flatMap(([dx, dy]) => [lanes + dx, dy + 0])
  })
}

export const KICK_TABLES = Object.fromEntries(
  PIECE_TYPES.map((shape) => [
    shape,
    { cw: makeKickTable(shape, 'cw'), ccw: makeKickTable(shape, 'ccw'), half: makeKickTable(shape, 'half') },
  ]),
) as Record<PieceType, Record<RotationDirection, KickTable>>

const CELLS = Object.fromEntries(
  PIECE_TYPES.map((shape) => [shape, ([0, 1, 2, 3] as const).map((facing) => pieceOffsets(shape, facing).flat())]),
) as Record<PieceType, number[][]>

// There is one map, reused for every piece, so that a search allocates nothing.
const free = new Int32Array(LANES)
/** The columns with the floor under them, and a wall at each end. */
const walled = new Int32Array(WIDTH + 2).fill(-1)

export function mapCollisions(board: Bitboard, shape: PieceType): void {
  for (let x = 0; x < WIDTH; x++) walled[x + 1] = (board[x]! << ROW_OFFSET) | 0b11
  free.fill(0)
  for (const { facing, left, columns } of PIECE_MASKS[shape]) {
    const cells = CELLS[shape][facing]!
    for (let x = 0 - left; x + left + columns.length <= WIDTH; x++) {
      let blocked = 0
      for (let at = 0; at < cells.length; at += 2) blocked |= walled[x + 1 + cells[at]!]! >>> cells[at + 1]!
      free[toLane(facing, x)] = ~blocked & ROWS
    }
  }
}

export function isFree(lane: number, row: number): boolean {
  return row >= 0 && ((free[lane]! >> row) & 1) === 1
}

export function landingRow(lane: number, row: number): number {
  return columnHeight(~free[lane]! & ((1 << row) - 1))
}

/** The filled corners of a T's box, as `spinFromCorners` takes them. */
export function filledCorners(lane: number, row: number): number {
  const left = walled[laneX(lane) + 1]! >> row
  const right = walled[laneX(lane) + 3]! >> row
  return ((left >> 2) & 1) | ((right >> 1) & 2) | ((right & 1) << 2) | ((left & 1) << 3)
}
