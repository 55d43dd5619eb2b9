// Perfect clears that no page draws: finding all that a deal allows, and making positions for the endless drill.

import {
  BUCKET_VARIANTS,
  createRng,
  EMPTY,
  type Field,
  GARBAGE,
  type Piece,
  pieceCells,
  type PieceType,
  type Rng,
  seedRandom,
  startBucketAt,
  WIDTH,
  withPiece,
} from '../../engine'
import {
  type Bitboard,
  countBits,
  DEFAULT_MOVE_OPTIONS,
  emptyBitboard,
  forEachPlacement,
  lockInto,
  type MoveOptions,
  stackHeight,
  toBitboard,
} from '../../engine/placements'
import { listChoices, shuffleBags } from './bags'
import { Budget } from './budget'
import { type Drill, type Plan, turnKey, TurnTable } from './drill'
import { DRILL_MOVES, findRoute, routeCost } from './routes'

const ANY_MOVE: MoveOptions = { ...DEFAULT_MOVE_OPTIONS, ...DRILL_MOVES, spins: false, holdsKeys: false }
const HARD_DROPS: MoveOptions = { ...ANY_MOVE, softDrop: 'never', halfTurns: false }
const ROWS = 4
const PIECES_IN_ALL = (ROWS * WIDTH) / 4
/** How many changes along the rows a place may be worse by, and still be picked. */
const UNTIDINESS = 3
/** Far more than the five pieces of an endless drill need. */
const ENDLESS_BUDGET = 100_000

/** No piece crosses between two columns that share no empty row, so each side needs whole pieces of its own. */
function couldBeFilled(board: Bitboard, rows: number): boolean {
  const all = (1 << rows) - 1
  let empty = 0
  for (let x = 0; x < WIDTH; x++) {
    empty += rows - countBits(board[x]!)
    const isWall = x === WIDTH - 1 || (board[x]! | board[x + 1]!) === all
    if (isWall && empty % 4 !== 0) return false
  }
  return true
}

/** Each place within the rows after which they could still be filled. */
function listPlaces(
  board: Bitboard,
  rows: number,
  shape: PieceType,
  moves: MoveOptions,
): { piece: Piece; after: Bitboard; rowsLeft: number }[] {
  const places: ReturnType<typeof listPlaces> = []
  forEachPlacement(board, shape, moves, (mask, x, y) => {
    if (y + mask.high >= rows) return
    const after = emptyBitboard()
    const rowsLeft = rows - countBits(lockInto(after, board, mask, x, y))
    if (couldBeFilled(after, rowsLeft)) places.push({ piece: { shape, facing: mask.facing, x, y }, after, rowsLeft })
  })
  return places
}

function toField(board: Bitboard): Field {
  const columns = board.slice(0, WIDTH)
  return Array.from({ length: stackHeight(board) }, (_, y) =>
    columns.map((bits) => ((bits >> y) & 1 ? GARBAGE : EMPTY)).join(''),
  )
}

export interface PerfectClearSearch {
  readonly table: TurnTable
  readonly queue: readonly PieceType[]
  readonly budget: Budget
  /** For the plans that it adds. */
  readonly rank: number
}

/** Adds every way to fill the rows exactly to the table. Gives the cost of the best, or Infinity if there is none. */
export function addPerfectClears(
  { table, queue, budget, rank }: PerfectClearSearch,
  start: { field: Field; rows: number; placed: number; spare: PieceType },
): number {
  const costs = new Map<string, number>()
  const search = (board: Bitboard, rows: number, placed: number, spare: PieceType): number => {
    const id = String.fromCharCode(...board.slice(0, WIDTH), rows) + spare
    if (!costs.has(id)) costs.set(id, budget.spend(2) ? explore(board, rows, placed, spare) : Infinity)
    return costs.get(id)!
  }
  const explore = (board: Bitboard, rows: number, placed: number, spare: PieceType): number => {
    const addPlan = (move: Plan['move'], cost: number): string => {
      const key = turnKey(toField(board), placed, spare)
      table.addPlan(key, { move, outlined: 0, rowsToFill: rows, comment: '', rank, cost })
      return key
    }
    if (placed > start.placed && stackHeight(board) === 0) {
      addPlan(null, 0)
      return 0
    }
    let best = Infinity
    for (const [played, kept] of listChoices(spare, queue[placed + 1]!)) {
      for (const { piece, after, rowsLeft } of listPlaces(board, rows, played, ANY_MOVE)) {
        const rest = search(after, rowsLeft, placed + 1, kept)
        const route = rest < Infinity && findRoute(toField(board), { shape: played, cells: pieceCells(piece) }, budget)
        if (!route) continue
        const cost = routeCost(route) + rest
        table.addRuling(addPlan({ route, next: turnKey(toField(after), placed + 1, kept) }, cost), piece, 'right')
        best = Math.min(best, cost)
      }
    }
    return best
  }
  return search(toBitboard(start.field), start.rows, start.placed, start.spare)
}

/** Null if the piece has no place that leaves the rows open from above and uncleared. */
function stackTidily(field: Field, shape: PieceType, rng: Rng): Field | null {
  const places = listPlaces(toBitboard(field), ROWS, shape, HARD_DROPS).flatMap(({ piece, after, rowsLeft }) => {
    const columns = after.slice(0, WIDTH)
    if (rowsLeft < ROWS || columns.some((bits) => (bits & (bits + 1)) !== 0)) return []
    const walled = [2 ** ROWS - 1, ...columns, 2 ** ROWS - 1]
    const changes = walled.slice(1).reduce((sum, bits, at) => sum + countBits(bits ^ walled[at]!), 0)
    return [{ piece, cost: changes + rng.below(100 * UNTIDINESS) / 100 }]
  })
  const [best] = places.toSorted((a, b) => a.cost - b.cost)
  return best ? withPiece(field, best.piece) : null
}

/** Stacks the first pieces of some bags as a player would, until the next `toPlace` can fill what is left of four rows. */
export function dealPerfectClear(toPlace: number, seed: number): Drill {
  const rng = createRng(seedRandom(seed))
  for (;;) {
    const queue = shuffleBags(PIECES_IN_ALL + 1, rng)
    const stacked = queue.splice(0, PIECES_IN_ALL - toPlace)
    const field = stacked.reduce<Field | null>((built, shape) => built && stackTidily(built, shape, rng), [])
    if (!field) continue
    const table = new TurnTable()
    const search = { table, queue, budget: new Budget(ENDLESS_BUDGET), rank: 0 }
    if (addPerfectClears(search, { field, rows: ROWS, placed: 0, spare: queue[0]! }) === Infinity) continue
    return {
      start: startBucketAt(BUCKET_VARIANTS.practice, { field, held: null, queue }, rng.state()),
      turns: table.turns,
    }
  }
}
