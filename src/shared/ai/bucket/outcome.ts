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
  /** The wells that only an I can fill without a hole or a cleared line. */
  readonly wells: number
  /** The rows that lack only the lowest column, from its floor up. */
  readonly readyRows: number
  readonly slotLines: number
  readonly height: number
  readonly bumpiness: number
}

export function measureBumpiness(heights: readonly number[]): number {
  return heights.slice(0, WIDTH - 1).reduce((sum, height, x) => sum + Math.abs(height - heights[x + 1]!), 0)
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
  const nextHoles = oldHoles.filter(([, y]) => nextHoleRows.includes(y))
  const kept = pieceCells(piece).filter(([, y]) => !cleared.includes(y))
  const depths = heights.map((height, x) => Math.min(heights[x - 1] ?? Infinity, heights[x + 1] ?? Infinity) - height)
  const aboveFloor = [...field.slice(Math.min(...heights)), EMPTY.repeat(WIDTH)]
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
    buried: kept.filter(([x, y]) => nextHoles.some(([holeX, holeY]) => holeX === x && holeY < y)).length,
    wells: depths.filter((depth) => depth >= DEEP_WELL).length,
    readyRows: aboveFloor.findIndex((row) => row.indexOf(EMPTY) !== row.lastIndexOf(EMPTY)),
    slotLines: countSlotLines(field),
    height: field.length,
    bumpiness: measureBumpiness(heights),
  }
}

/** The clears that pay most: a Tetris, or a T-spin of two or three. */
export type BigClear = 'tetris' | 'spin'

export function findBigClear(view: BucketView, placement: Placement): BigClear | null {
  if (placement.piece.shape !== 'I' && placement.spin !== 'full') return null
  const { lines } = measureOutcome(view, placement)
  return lines >= 4 ? 'tetris' : placement.spin === 'full' && lines >= 2 ? 'spin' : null
}
