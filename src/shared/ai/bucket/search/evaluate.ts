// How good a board is to play on from. The search spends most of its time here.

import { VISIBLE_HEIGHT, WIDTH } from '../../../engine'
import {
  type Bitboard,
  columnHeight,
  countBits,
  emptyBitboard,
  lockInto,
  PIECE_MASKS,
} from '../../../engine/placements'
import type { Weights } from './weights'

const MOST_READY_ROWS = 4
const MIDDLE = WIDTH / 2

// Scratch space, so that evaluating a board allocates nothing.
const heights = new Int32Array(WIDTH)
const afterSpin = emptyBitboard()

export const T_POINTING_DOWN = PIECE_MASKS.T[2]!

function isRoofAt(column: number, row: number): boolean {
  return ((column >> (row - 1)) & 0b111) === 0b101
}

/** A notch with a roof over one side, where a T can be dropped upright and turned to point down. */
export function findSlot(board: Bitboard): { x: number; y: number } | null {
  let left = columnHeight(board[0]!)
  let middle = columnHeight(board[1]!)
  for (let x = 0; x + 2 < WIDTH; x++) {
    const right = columnHeight(board[x + 2]!)
    if (middle < left && isRoofAt(board[x + 2]!, left)) return { x, y: left - 1 }
    if (middle < right && isRoofAt(board[x]!, right)) return { x, y: right - 1 }
    left = middle
    middle = right
  }
  return null
}

export function dangerAt(height: number): number {
  const excess = Math.max(0, height - VISIBLE_HEIGHT / 2)
  return excess * excess
}

function evaluateHoles(board: Bitboard, weights: Weights): number {
  let value = 0
  let rows = 0
  for (let x = 0; x < WIDTH; x++) {
    const holes = ~board[x]! & ((1 << heights[x]!) - 1)
    if (holes === 0) continue
    rows |= holes
    value += weights.hole * countBits(holes) + weights.cover * (heights[x]! - columnHeight(holes))
    value += weights.columnTransition * 2 * countBits(holes & ~(holes >> 1))
  }
  return value + weights.rowWithHoles * countBits(rows)
}

function evaluateSurface(board: Bitboard, weights: Weights, lowest: number): number {
  let value = 0
  let transitions = 2 * VISIBLE_HEIGHT - countBits(board[0]!) - countBits(board[WIDTH - 1]!)
  let ready = -1
  let previous = heights[lowest === 0 ? 1 : 0]!
  for (let x = 0; x < WIDTH; x++) {
    const height = heights[x]!
    if (x > 0) transitions += countBits(board[x]! ^ board[x - 1]!)
    const depth = Math.min(heights[x === 0 ? 1 : x - 1]!, heights[x === WIDTH - 1 ? x - 1 : x + 1]!) - height
    if (depth > 0) value += (x === lowest ? weights.lowestWell : weights.well) * ((depth * (depth + 1)) >> 1)
    if (x === lowest) continue
    const bump = Math.abs(height - previous)
    value += bump * (weights.bump + weights.bumpSquared * bump)
    previous = height
    ready &= board[x]!
  }
  const readyRows = Math.min(MOST_READY_ROWS, countBits(ready >> heights[lowest]!))
  return value + weights.rowTransition * transitions + weights.readyRow * readyRows
}

/** How far a piece that slides outward from the middle would have to rise. */
function countClimbs(): number {
  let rows = 0
  for (let x = 0; x < MIDDLE - 1; x++) {
    rows += Math.max(0, heights[x]! - heights[x + 1]!) + Math.max(0, heights[WIDTH - 1 - x]! - heights[WIDTH - 2 - x]!)
  }
  return rows
}

function evaluateStack(board: Bitboard, weights: Weights, slide: number): number {
  let lowest = 0
  let top = 0
  for (let x = 0; x < WIDTH; x++) {
    const height = columnHeight(board[x]!)
    heights[x] = height
    if (height <= heights[lowest]!) lowest = x
    if (height > top) top = height
  }
  const value =
    weights.height * top + weights.danger * dangerAt(top) + (slide > 0 ? weights.climb * slide * countClimbs() : 0)
  return value + evaluateHoles(board, weights) + evaluateSurface(board, weights, lowest)
}

/** `slide` runs from 0, where gravity is no hindrance, to 1, where pieces slide along the stack. */
export function evaluateBoard(board: Bitboard, weights: Weights, slide: number): number {
  const slot = weights.slotLine > 0 && findSlot(board)
  if (!slot) return evaluateStack(board, weights, slide)
  // The roof of a slot is no flaw, so weigh what the spin would leave.
  const lines = countBits(lockInto(afterSpin, board, T_POINTING_DOWN, slot.x, slot.y))
  return weights.slot + weights.slotLine * lines + evaluateStack(lines > 0 ? afterSpin : board, weights, slide)
}
