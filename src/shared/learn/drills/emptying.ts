// Finds a perfect clear: placements that fill the bottom rows exactly. It works on the coach's columns of bits, and
// asks whether a shape can really get to a place only once that place has proved to lead to the goal.

import {
  EMPTY,
  type Field,
  GARBAGE,
  PIECE_TYPES,
  pieceCells,
  type PieceType,
  type Placement,
  WIDTH,
} from '../../engine'
import {
  type Bitboard,
  countBits,
  emptyBitboard,
  lockInto,
  overlaps,
  PIECE_MASKS,
  type PieceMask,
  toBitboard,
} from '../../engine/placements'
import { choicesIn, type Hand } from './hand'
import { arrivalAt } from './reach'

const outlineOf = ({ columns, low }: PieceMask): string => columns.map((bits) => bits >> low).join()
const DISTINCT_FORMS = new Map(
  PIECE_TYPES.map((shape) => [shape, [...new Map(PIECE_MASKS[shape].map((form) => [outlineOf(form), form])).values()]]),
)

/** No shape crosses between two columns that share no empty row, so each side needs whole shapes of its own. */
export function couldBeFilled(stack: Bitboard, rows: number): boolean {
  const all = (1 << rows) - 1
  let empty = 0
  for (let x = 0; x < WIDTH; x++) {
    empty += rows - countBits(stack[x]!)
    const isWall = x === WIDTH - 1 || (stack[x]! | stack[x + 1]!) === all
    if (isWall && empty % 4 !== 0) return false
  }
  return true
}

/** Every place in the bottom rows where the shape fits and rests, whether or not it can get there. */
export function restingPlaces(
  stack: Bitboard,
  shape: PieceType,
  rows: number,
): { form: PieceMask; x: number; y: number }[] {
  const places = []
  for (const form of DISTINCT_FORMS.get(shape)!) {
    for (let x = -form.left; x + form.left + form.columns.length <= WIDTH; x++) {
      for (let y = -form.low, isSupported = true; y + form.high < rows; y++) {
        const isBlocked = overlaps(stack, form, x, y)
        if (isSupported && !isBlocked) places.push({ form, x, y })
        isSupported = isBlocked
      }
    }
  }
  return places
}

function fieldOf(stack: Bitboard, rows: number): Field {
  const rowAt = (y: number): string =>
    stack
      .slice(0, WIDTH)
      .map((bits) => ((bits >> y) & 1 ? GARBAGE : EMPTY))
      .join('')
  return Array.from({ length: rows }, (_, y) => rowAt(y))
}

/** Null if the hand cannot empty the bucket without building above `rows`. */
export function wayToEmpty(field: Field, rows: number, hand: Hand): Placement[] | null {
  const deadEnds = new Set<string>()
  const search = (stack: Bitboard, height: number, from: Hand): Placement[] | null => {
    if (stack.every((bits) => bits === 0) && height < rows) return []
    if (!couldBeFilled(stack, height)) return null
    const position = `${String.fromCharCode(...stack)}${from.shapes.length}${from.held}`
    if (deadEnds.has(position)) return null
    const after = emptyBitboard()
    for (const { shape, hold, left } of choicesIn(from)) {
      for (const { form, x, y } of restingPlaces(stack, shape, height)) {
        const rest = search(after, height - countBits(lockInto(after, stack, form, x, y)), left)
        const arrival =
          rest && arrivalAt(fieldOf(stack, height), { shape, cells: pieceCells({ shape, facing: form.facing, x, y }) })
        if (arrival) return [{ hold, ...arrival }, ...rest]
      }
    }
    deadEnds.add(position)
    return null
  }
  return field.length > rows ? null : search(toBitboard(field), rows, hand)
}
