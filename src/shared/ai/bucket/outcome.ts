// What a placement does to the board, counted on the engine's own field. Every reason is made from these counts,
// so that the player can check it by looking.

import {
  clearFullRows,
  columnHeights,
  EMPTY,
  entryPosition,
  GARBAGE,
  lowestRow,
  pieceCells,
  type Placement,
  type Spin,
  VISIBLE_HEIGHT,
  WIDTH,
  withPiece,
} from '../../engine'
import { countBits, emptyBitboard, lockInto, toBitboard } from '../../engine/placements'
import { findSlot, T_POINTING_DOWN } from './search/evaluate'
import { findHoles } from './health'
import type { BucketView } from './view'

const DEEP_WELL = 3

export interface Outcome {
  readonly topsOut: boolean
  readonly lines: number
  /** Those of the lines that held garbage. */
  readonly dug: number
  readonly spin: Spin
  /** Holes that were open cells before, and all holes. */
  readonly newHoles: number
  readonly holes: number
  /** Cells of the shape that lie above an older hole. */
  readonly buried: number
  /** The wells that only an I can fill without a hole or a cleared line. */
  readonly wells: number
  /** The rows that lack only the lowest column, from its floor up. */
  readonly readyRows: number
  /** The lines that a T would clear in a slot. */
  readonly slotLines: number
  readonly height: number
  readonly bumpiness: number
}

export function measureBumpiness(heights: readonly number[]): number {
  return heights.slice(0, WIDTH - 1).reduce((sum, height, x) => sum + Math.abs(height - heights[x + 1]!), 0)
}

export function measureOutcome(view: BucketView, { hold, piece, spin }: Placement): Outcome {
  const { field, cleared } = clearFullRows(withPiece(view.field, piece))
  const next = view.queue[hold && !view.held ? 1 : 0]
  const heights = columnHeights(field)
  const heightsBefore = columnHeights(view.field)
  const rowBefore = (y: number): number => cleared.reduce((row, gone) => (gone <= row ? row + 1 : row), y)
  const holes = findHoles(field).map(([x, y]) => [x, rowBefore(y)] as const)
  const oldHoles = holes.filter(([x, y]) => y < heightsBefore[x]!)
  const kept = pieceCells(piece).filter(([, y]) => !cleared.includes(y))
  const depths = heights.map((height, x) => Math.min(heights[x - 1] ?? Infinity, heights[x + 1] ?? Infinity) - height)
  const aboveFloor = [...field.slice(Math.min(...heights)), EMPTY.repeat(WIDTH)]
  const stack = toBitboard(field)
  const slot = findSlot(stack)
  return {
    topsOut: lowestRow(piece) >= VISIBLE_HEIGHT || (next !== undefined && !entryPosition(field, next)),
    lines: cleared.length,
    dug: cleared.filter((y) => view.field[y]?.includes(GARBAGE)).length,
    spin,
    newHoles: holes.length - oldHoles.length,
    holes: holes.length,
    buried: kept.filter(([x, y]) => oldHoles.some(([holeX, holeY]) => holeX === x && holeY < y)).length,
    wells: depths.filter((depth) => depth >= DEEP_WELL).length,
    readyRows: aboveFloor.findIndex((row) => row.indexOf(EMPTY) !== row.lastIndexOf(EMPTY)),
    slotLines: slot ? countBits(lockInto(emptyBitboard(), stack, T_POINTING_DOWN, slot.x, slot.y)) : 0,
    height: field.length,
    bumpiness: measureBumpiness(heights),
  }
}

/** The clears that pay most: four lines, or a T-spin of two or three. */
export type BigClear = 'four' | 'spin'

export function findBigClear(view: BucketView, placement: Placement): BigClear | null {
  if (placement.piece.shape !== 'I' && placement.spin !== 'full') return null
  const { lines } = measureOutcome(view, placement)
  return lines >= 4 ? 'four' : placement.spin === 'full' && lines >= 2 ? 'spin' : null
}
