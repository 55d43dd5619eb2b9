// Where a previewed shape could go. This is the look-ahead's quick estimate, not the exact search made for the shape
// in play: straight drops that gravity leaves time for, and a T turned into a slot.

import { type PieceType, PIECE_TYPES, spawnPosition, type Spin, VISIBLE_HEIGHT, WIDTH } from '../../engine'
import { type PieceMask, PIECE_MASKS, columnHeight, overlaps, type Bitboard } from '../../engine/placements/bitboard'

export const T_POINTING_DOWN = PIECE_MASKS.T[2]!

export interface Slot {
  readonly x: number
  readonly y: number
}

const ENTRIES = new Map(
  PIECE_TYPES.map((shape) => {
    const forms = PIECE_MASKS[shape].filter(({ facing, outline }) => outline === facing)
    return [shape, { forms, spawn: spawnPosition(shape) }]
  }),
)

/** Whether the stack is in the way of a new shape, or of any shape if the next is not previewed. */
export function blocksEntry(stack: Bitboard, next: PieceType | undefined): boolean {
  let rows = 0
  for (let x = 0; x < WIDTH; x++) rows |= stack[x]!
  if (columnHeight(rows) <= VISIBLE_HEIGHT) return false
  const spawns = (next ? [next] : PIECE_TYPES).map(spawnPosition)
  return spawns.some(({ shape, x, y }) => overlaps(stack, PIECE_MASKS[shape][0]!, x, y))
}

function isRoofAt(column: number, row: number): boolean {
  return ((column >> (row - 1)) & 0b111) === 0b101
}

/** A notch with a roof over one side, into which a T can be dropped upright and turned to point down. */
export function slotIn(stack: Bitboard): Slot | null {
  let left = columnHeight(stack[0]!)
  let middle = columnHeight(stack[1]!)
  for (let x = 0; x + 2 < WIDTH; x++) {
    const right = columnHeight(stack[x + 2]!)
    if (middle < left && isRoofAt(stack[x + 2]!, left)) return { x, y: left - 1 }
    if (middle < right && isRoofAt(stack[x]!, right)) return { x, y: right - 1 }
    left = middle
    middle = right
  }
  return null
}

export function restingRow(stack: Bitboard, { left, bottoms }: PieceMask, x: number): number {
  let y = -bottoms.length - 2
  for (let i = 0; i < bottoms.length; i++) y = Math.max(y, columnHeight(stack[x + left + i]!) - bottoms[i]!)
  return y
}

export type TakeDrop = (form: PieceMask, x: number, y: number, spin: Spin) => void

/** Each form is walked outward from the middle, sinking `fall` rows an input, until the stack is in its way. */
export function forEachDrop(stack: Bitboard, shape: PieceType, fall: number, take: TakeDrop): void {
  const { forms, spawn } = ENTRIES.get(shape)!
  for (const form of forms) {
    const turns = form.facing === 3 ? 1 : form.facing
    const lastX = WIDTH - form.left - form.columns.length
    const middle = restingRow(stack, form, spawn.x)
    if (middle > spawn.y) continue
    take(form, spawn.x, middle, 'none')
    for (let dx = -1; dx <= 1; dx += 2) {
      let y = Math.max(middle, spawn.y - 1 - fall * turns)
      for (let x = spawn.x + dx; x >= -form.left && x <= lastX; x += dx) {
        const rest = restingRow(stack, form, x)
        if (rest > y) break
        take(form, x, rest, 'none')
        y = Math.max(rest, y - fall)
      }
    }
  }
  const slot = shape === 'T' && slotIn(stack)
  if (slot) take(T_POINTING_DOWN, slot.x, slot.y, 'full')
}
