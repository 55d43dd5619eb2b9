// Ways to deal a bucket position. Each only proposes: the lesson's solver has the last word.

import {
  type BucketSetUp,
  columnHeights,
  deepEqual,
  dropPosition,
  EMPTY,
  EMPTY_ROW,
  type Facing,
  type Field,
  fieldFromRows,
  fieldToRows,
  GARBAGE,
  mirrorPieceType,
  type Piece,
  PIECE_TYPES,
  pieceCells,
  type PieceType,
  type Rng,
  shifted,
  shuffled,
  WIDTH,
  withCell,
} from '../../engine'
import { pick } from '../lesson'

export type Dealer = (rng: Rng) => BucketSetUp | undefined

const FULL_ROW = GARBAGE.repeat(WIDTH)
const FACINGS: readonly Facing[] = [0, 1, 2, 3]

export const shapesOf = (letters: string): PieceType[] => letters.split('') as PieceType[]
export const fullRows = (count: number): string[] => Array.from({ length: count }, () => FULL_ROW)
export const mirroredField = (field: Field): Field => field.map((row) => row.split('').reverse().join(''))

export function eitherWay(setUp: BucketSetUp, rng: Rng): BucketSetUp {
  const { field, queue, held } = setUp
  if (rng.below(2) === 0) return setUp
  return { field: mirroredField(field), queue: queue.map(mirrorPieceType), held: held && mirrorPieceType(held) }
}

function without(field: Field, piece: Piece): Field {
  const rows = [...field]
  for (const [x, y] of pieceCells(piece)) rows[y] = withCell(rows[y]!, x, EMPTY)
  return rows
}

/** The places from which a shape could be lifted straight out of the stack, leaving nothing hanging. */
function liftable(field: Field, shape: PieceType, floor: number): Piece[] {
  const places = FACINGS.flatMap((facing) =>
    field.flatMap((_, y) => Array.from({ length: WIDTH + 1 }, (_, x) => ({ shape, facing, x: x - 2, y: y - 1 }))),
  )
  return places.filter((piece) => {
    const isInStack = ([x, y]: readonly number[]): boolean => y! >= floor && field[y!]?.[x!] === GARBAGE
    if (!pieceCells(piece).every(isInStack)) return false
    const left = without(field, piece)
    const isOpen = pieceCells(piece).every(([x, y]) => y >= columnHeights(left)[x]!)
    return isOpen && deepEqual(dropPosition(left, shifted(piece, 0, field.length)), piece)
  })
}

/** Lifts some shapes out of rows, written top first, so that dropping them back in turn makes the rows as they were. */
export function cutFrom(rows: readonly string[], count: number, rng: Rng, floor = 0): BucketSetUp | undefined {
  let field: Field = rows.toReversed()
  const queue = shuffled(PIECE_TYPES, rng).slice(0, count)
  for (const shape of queue.toReversed()) {
    const places = liftable(field, shape, floor)
    if (places.length === 0) return undefined
    field = without(field, pick(places, rng))
  }
  const isOpen = field.every((row) => row.includes(EMPTY))
  return isOpen ? { field: fieldFromRows(fieldToRows(field)), queue, held: null } : undefined
}

/** A few columns of a stack, from the top, and the shapes for them. */
export interface Motif {
  readonly rows: readonly string[]
  readonly shapes: string
}

/** Sets a motif anywhere across the bucket. The columns on either side of it repeat its edges. */
export function anywhere({ rows: picture, shapes }: Motif, rng: Rng): BucketSetUp {
  const left = rng.below(WIDTH - picture[0]!.length + 1)
  const rows = picture.map((row) => (row[0]!.repeat(left) + row).padEnd(WIDTH, row.at(-1)))
  return eitherWay({ field: fieldFromRows(rows), queue: shapesOf(shapes), held: null }, rng)
}

/** A stack with no holes, whose top wanders a row at a time. */
export function gentleStack(rng: Rng): Field {
  const heights = [rng.below(3)]
  while (heights.length < WIDTH) heights.push(Math.max(0, Math.min(3, heights.at(-1)! + rng.below(3) - 1)))
  const lowest = Math.min(...heights)
  const rowAt = (y: number): string => heights.map((height) => (height - lowest > y ? GARBAGE : EMPTY)).join('')
  return [0, 1, 2].map(rowAt).filter((row) => row !== EMPTY_ROW)
}
