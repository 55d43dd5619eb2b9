// Ways to deal a random position for a lesson. The lesson's solver then checks that it can be solved.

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

export const parseQueue = (letters: string): PieceType[] => letters.split('') as PieceType[]
export const fullRows = (count: number): string[] => Array.from({ length: count }, () => FULL_ROW)
export const mirrorField = (field: Field): Field => field.map((row) => row.split('').reverse().join(''))

export function mirrorAtRandom(setUp: BucketSetUp, rng: Rng): BucketSetUp {
  const { field, queue, held } = setUp
  if (rng.below(2) === 0) return setUp
  return { field: mirrorField(field), queue: queue.map(mirrorPieceType), held: held && mirrorPieceType(held) }
}

function removePiece(field: Field, piece: Piece): Field {
  const rows = [...field]
  for (const [x, y] of pieceCells(piece)) rows[y] = withCell(rows[y]!, x, EMPTY)
  return rows
}

/** The places from which a piece could be lifted straight out of the stack, leaving nothing hanging. */
function findRemovablePieces(field: Field, shape: PieceType, floor: number): Piece[] {
  const places = FACINGS.flatMap((facing) =>
    field.flatMap((_, y) => Array.from({ length: WIDTH + 1 }, (_, x) => ({ shape, facing, x: x - 2, y: y - 1 }))),
  )
  return places.filter((piece) => {
    const isInStack = ([x, y]: readonly number[]): boolean => y! >= floor && field[y!]?.[x!] === GARBAGE
    if (!pieceCells(piece).every(isInStack)) return false
    const left = removePiece(field, piece)
    const isOpen = pieceCells(piece).every(([x, y]) => y >= columnHeights(left)[x]!)
    return isOpen && deepEqual(dropPosition(left, shifted(piece, 0, field.length)), piece)
  })
}

/** Removes some pieces from rows, which are written top first. Dropping the pieces back in order restores the rows. */
export function cutOutPieces(rows: readonly string[], count: number, rng: Rng, floor = 0): BucketSetUp | undefined {
  let field: Field = rows.toReversed()
  const queue = shuffled(PIECE_TYPES, rng).slice(0, count)
  for (const shape of queue.toReversed()) {
    const places = findRemovablePieces(field, shape, floor)
    if (places.length === 0) return undefined
    field = removePiece(field, pick(places, rng))
  }
  const isOpen = field.every((row) => row.includes(EMPTY))
  return isOpen ? { field: fieldFromRows(fieldToRows(field)), queue, held: null } : undefined
}

/** A few columns of a stack, from the top, and the pieces for them. */
export interface Pattern {
  readonly rows: readonly string[]
  readonly pieces: string
}

/** Puts a pattern at a random column. Its outer columns are repeated as far as the walls. */
export function placePattern({ rows: picture, pieces }: Pattern, rng: Rng): BucketSetUp {
  const left = rng.below(WIDTH - picture[0]!.length + 1)
  const rows = picture.map((row) => (row[0]!.repeat(left) + row).padEnd(WIDTH, row.at(-1)))
  return mirrorAtRandom({ field: fieldFromRows(rows), queue: parseQueue(pieces), held: null }, rng)
}

/** A stack with no holes, whose neighbouring columns differ by one row at most. */
export function dealFlatStack(rng: Rng): Field {
  const heights = [rng.below(3)]
  while (heights.length < WIDTH) heights.push(Math.max(0, Math.min(3, heights.at(-1)! + rng.below(3) - 1)))
  const lowest = Math.min(...heights)
  const rowAt = (y: number): string => heights.map((height) => (height - lowest > y ? GARBAGE : EMPTY)).join('')
  return [0, 1, 2].map(rowAt).filter((row) => row !== EMPTY_ROW)
}
