// What a placement does to the board, counted on the engine's own field. Every reason is made from these counts,
// so that the player can check it by looking.

import {
  attackForClear,
  clearFullRows,
  columnHeights,
  EMPTY,
  findSpawnedPiece,
  type Field,
  GARBAGE,
  lowestRow,
  pieceCells,
  type Placement,
  scoreClear,
  type Spin,
  VISIBLE_HEIGHT,
  WIDTH,
  withPiece,
} from '../../engine'
import { countBits, emptyBitboard, lockInto, toBitboard } from '../../engine/placements'
import { findHoles } from './health'
import { findSlot, T_POINTING_DOWN } from './search/evaluate'
import type { BucketView } from './view'

const DEEP_WELL = 3
const NEXT_HOLE_ROWS = 3
const TOWER_ROWS = 3

export interface Outcome {
  readonly topsOut: boolean
  readonly lines: number
  /** Those of the lines that held garbage. */
  readonly dug: number
  readonly spin: Spin
  readonly attack: number
  /** The next Tetris or T-spin would be back to back. */
  readonly keepsBackToBack: boolean
  /** Holes that were open cells before, and all holes. */
  readonly newHoles: number
  readonly holes: number
  /** Cells of the piece that lie above one of the highest older holes, which are the next to be dug out. */
  readonly buried: number
  /** Cells of the piece that lie above a hole in the highest row with older holes. */
  readonly overNextHole: number
  /** The wells that only an I can fill without a hole or a cleared line. */
  readonly wells: number
  /** Those of them that are not the lowest column, which may be kept for a Tetris. */
  readonly sideWells: number
  /** The rows that lack only the lowest column, from its floor up. */
  readonly readyRows: number
  readonly slotLines: number
  readonly height: number
  /** The greatest height of the four columns where pieces enter. */
  readonly middleHeight: number
  readonly bumpiness: number
  readonly hasTower: boolean
}

export function measureBumpiness(heights: readonly number[]): number {
  return heights.slice(0, WIDTH - 1).reduce((sum, height, x) => sum + Math.abs(height - heights[x + 1]!), 0)
}

/** Whether the stack's peak is away from the walls, and stands well above everything on both sides of it. */
function hasTower(heights: readonly number[]): boolean {
  const peak = Math.max(...heights)
  const sides = [heights.slice(0, heights.indexOf(peak)), heights.slice(heights.lastIndexOf(peak) + 1)]
  return sides.every((side) => side.length > 1 && Math.max(...side) <= peak - TOWER_ROWS)
}

/** The lines that a T would clear in the field's slot. */
export function countSlotLines(field: Field): number {
  const board = toBitboard(field)
  const slot = findSlot(board)
  return slot ? countBits(lockInto(emptyBitboard(), board, T_POINTING_DOWN, slot.x, slot.y)) : 0
}

export function measureOutcome(view: BucketView, { hold, piece, spin }: Placement): Outcome {
  const { field, cleared } = clearFullRows(withPiece(view.field, piece))
  const next = view.queue[hold && !view.held ? 1 : 0]
  const heights = columnHeights(field)
  const heightsBefore = columnHeights(view.field)
  const rowBefore = (y: number): number => cleared.reduce((row, gone) => (gone <= row ? row + 1 : row), y)
  const holes = findHoles(field).map(([x, y]) => [x, rowBefore(y)] as const)
  const oldHoles = holes.filter(([x, y]) => y < heightsBefore[x]!)
  const nextHoleRows = [...new Set(oldHoles.map(([, y]) => y))].sort((a, b) => b - a).slice(0, NEXT_HOLE_ROWS)
  const kept = pieceCells(piece).filter(([, y]) => !cleared.includes(y))
  const countOver = (rows: readonly number[]): number =>
    kept.filter(([x, y]) => oldHoles.some(([holeX, holeY]) => holeX === x && holeY < y && rows.includes(holeY))).length
  const lowest = Math.min(...heights)
  const depths = heights.map((height, x) => Math.min(heights[x - 1] ?? Infinity, heights[x + 1] ?? Infinity) - height)
  const aboveFloor = [...field.slice(lowest), EMPTY.repeat(WIDTH)]
  const award = scoreClear({ lines: cleared.length, spin, emptied: field.length === 0 }, view, 1)
  return {
    topsOut: lowestRow(piece) >= VISIBLE_HEIGHT || (next !== undefined && !findSpawnedPiece(field, next)),
    lines: cleared.length,
    dug: cleared.filter((y) => view.field[y]?.includes(GARBAGE)).length,
    spin,
    attack: attackForClear(award),
    keepsBackToBack: award.difficult,
    newHoles: holes.length - oldHoles.length,
    holes: holes.length,
    buried: countOver(nextHoleRows),
    overNextHole: countOver(nextHoleRows.slice(0, 1)),
    wells: depths.filter((depth) => depth >= DEEP_WELL).length,
    sideWells: depths.filter((depth, x) => depth >= DEEP_WELL && heights[x]! > lowest).length,
    readyRows: aboveFloor.findIndex((row) => row.indexOf(EMPTY) !== row.lastIndexOf(EMPTY)),
    slotLines: countSlotLines(field),
    height: field.length,
    middleHeight: Math.max(...heights.slice(3, -3)),
    bumpiness: measureBumpiness(heights),
    hasTower: hasTower(heights),
  }
}

/** The clears that pay most: a Tetris, or a T-spin of two or three. */
export type BigClear = 'tetris' | 'spin'

export function findBigClear(view: BucketView, placement: Placement): BigClear | null {
  if (placement.piece.shape !== 'I' && placement.spin !== 'full') return null
  const { lines } = measureOutcome(view, placement)
  return lines >= 4 ? 'tetris' : placement.spin === 'full' && lines >= 2 ? 'spin' : null
}
