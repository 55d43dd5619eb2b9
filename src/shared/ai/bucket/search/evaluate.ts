// How good a stack is to go on playing from, in the eyes of one style. The search spends most of its time here.

import { VISIBLE_HEIGHT, WIDTH } from '../../../engine'
import { slotIn, T_POINTING_DOWN } from '../drops'
import { emptyBitboard, countBits, columnHeight, lockInto, type Bitboard } from '../../../engine/placements/bitboard'
import type { Weights } from './weights'

const MOST_READY_ROWS = 4
const MIDDLE = WIDTH / 2

// Scratch space, so that weighing a stack allocates nothing.
const heights = new Int32Array(WIDTH)
const afterSpin = emptyBitboard()

function worthOfHoles(stack: Bitboard, style: Weights): number {
  let worth = 0
  let rows = 0
  for (let x = 0; x < WIDTH; x++) {
    const holes = ~stack[x]! & ((1 << heights[x]!) - 1)
    if (holes === 0) continue
    rows |= holes
    worth += style.hole * countBits(holes) + style.cover * (heights[x]! - columnHeight(holes))
    worth += style.columnChange * 2 * countBits(holes & ~(holes >> 1))
  }
  return worth + style.rowWithHoles * countBits(rows)
}

function worthOfSurface(stack: Bitboard, style: Weights, lowest: number): number {
  let worth = 0
  let changes = 2 * VISIBLE_HEIGHT - countBits(stack[0]!) - countBits(stack[WIDTH - 1]!)
  let ready = -1
  let previous = heights[lowest === 0 ? 1 : 0]!
  for (let x = 0; x < WIDTH; x++) {
    const height = heights[x]!
    if (x > 0) changes += countBits(stack[x]! ^ stack[x - 1]!)
    const depth = Math.min(heights[x === 0 ? 1 : x - 1]!, heights[x === WIDTH - 1 ? x - 1 : x + 1]!) - height
    if (depth > 0) worth += (x === lowest ? style.lowestWell : style.well) * ((depth * (depth + 1)) >> 1)
    if (x === lowest) continue
    const step = Math.abs(height - previous)
    worth += step * (style.step + style.stepSquared * step)
    previous = height
    ready &= stack[x]!
  }
  const readyRows = Math.min(MOST_READY_ROWS, countBits(ready >> heights[lowest]!))
  return worth + style.rowChange * changes + style.readyRow * readyRows
}

/** How far a shape that slides outward from the middle would have to rise. */
function climbs(): number {
  let rows = 0
  for (let x = 0; x < MIDDLE - 1; x++) {
    rows += Math.max(0, heights[x]! - heights[x + 1]!) + Math.max(0, heights[WIDTH - 1 - x]! - heights[WIDTH - 2 - x]!)
  }
  return rows
}

function worthAsItStands(stack: Bitboard, style: Weights, haste: number): number {
  let lowest = 0
  let top = 0
  for (let x = 0; x < WIDTH; x++) {
    const height = columnHeight(stack[x]!)
    heights[x] = height
    if (height <= heights[lowest]!) lowest = x
    if (height > top) top = height
  }
  const excess = Math.max(0, top - VISIBLE_HEIGHT / 2)
  const worth = style.height * top + style.danger * excess * excess + (haste > 0 ? style.climb * haste * climbs() : 0)
  return worth + worthOfHoles(stack, style) + worthOfSurface(stack, style, lowest)
}

/** `haste` runs from 0, where gravity is no hindrance, to 1, where shapes slide along the stack. */
export function evaluateBoard(stack: Bitboard, style: Weights, haste: number): number {
  const slot = style.slotLine > 0 && slotIn(stack)
  if (!slot) return worthAsItStands(stack, style, haste)
  // The roof of a slot is no flaw, so weigh what the spin would leave.
  const lines = countBits(lockInto(afterSpin, stack, T_POINTING_DOWN, slot.x, slot.y))
  return style.slot + style.slotLine * lines + worthAsItStands(lines > 0 ? afterSpin : stack, style, haste)
}
