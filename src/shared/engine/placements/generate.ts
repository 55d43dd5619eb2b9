// The generator of placements: a breadth-first search over key presses. Each placement is found first by the keys
// with the fewest soft drops, and among those by the fewest presses. A plain drop therefore has no finesse fault.

import { TICK } from '../bucket/gravity'
import { type Piece, PIECE_TYPES, type PieceType, spawnPosition, WIDTH } from '../bucket/pieces'
import { type RotationDirection, type Spin, spinFromCorners } from '../bucket/rotation'
import { type Bitboard, columnHeight, columnHoles, PIECE_MASKS, type PieceMask } from './bitboard'
import {
  filledCorners,
  isFree,
  KICK_TABLES,
  type KickTable,
  landingRow,
  laneFacing,
  LANES,
  laneX,
  mapCollisions,
  ROW_OFFSET,
  toLane,
  TOP_ROW,
} from './collisions'
import { DEFAULT_MOVE_OPTIONS, type Key, type MoveOptions } from './options'

/** A piece that is already in play. `fall` is the time that it has gathered towards its next row. */
export type Start = Piece & { readonly spin?: Spin; readonly fall?: number }

/** `node` is for `keysTo`. */
export type Visit = (mask: PieceMask, x: number, y: number, spin: Spin, node: number) => void

const SPINS: readonly Spin[] = ['none', 'mini', 'full']
const SPAWNS = new Map(PIECE_TYPES.map((shape) => [shape, spawnPosition(shape)]))
const MOST_NODES = LANES * (TOP_ROW + 1) * (SPINS.length + 1)

// A node is the piece after some keys. The look-ahead runs this search thousands of times for one hint, so the nodes
// live in arrays that every search reuses.
const lanes = new Uint8Array(MOST_NODES)
const rows = new Uint8Array(MOST_NODES)
const spins = new Uint8Array(MOST_NODES)
const falls = new Float64Array(MOST_NODES)
const presses = new Uint16Array(MOST_NODES)
const parents = new Uint16Array(MOST_NODES)
const keys: Key[] = []
let count = 0

// Three tables with a bit for each row of a lane: where a node has been (for each kind of spin), where Down has
// brought one, and which placements have been given out (for each kind of spin).
const marks = new Int32Array(LANES * (2 * SPINS.length + 1))
const LOWERED = LANES * SPINS.length
const GIVEN = LOWERED + LANES

let options = DEFAULT_MOVE_OPTIONS
let shape: PieceType = 'T'
let kickTables = KICK_TABLES.T
/** If true, a node also stands for the rows below it, so that a lower way into the same lane is not followed. */
let skipsLowerWays = false

// The piece while a key is being pressed.
let lane = 0
let row = 0
let fall = 0

function pickUp(node: number): void {
  lane = lanes[node]!
  row = rows[node]!
  fall = falls[node]!
}

function wait(ticks: number): void {
  const { timePerRow } = options.gravity!
  const floor = landingRow(lane, row)
  fall += ticks * TICK
  if (fall >= timePerRow) {
    const fallen = Math.floor(fall / timePerRow)
    row = Math.max(floor, row - fallen)
    fall -= fallen * timePerRow
  }
  if (row === floor) fall = 0
}

function addNode(parent: number, key: Key, spin: number): void {
  lanes[count] = lane
  rows[count] = row
  falls[count] = fall
  spins[count] = spin
  parents[count] = parent
  presses[count] = presses[parent]! + 1
  keys[count++] = key
}

/** Lets the piece fall until the next key, and makes it a node if it has come somewhere new. */
function finishKey(parent: number, key: Key, spin: number): void {
  if (options.gravity) wait(options.gravity.pace.press)
  const at = spin * LANES + lane
  if ((marks[at]! >> row) & 1) return
  marks[at]! |= skipsLowerWays ? (2 << row) - (1 << landingRow(lane, row)) : 1 << row
  addNode(parent, key, spin)
}

function tap(node: number, dx: number, key: Key): void {
  pickUp(node)
  lane += dx
  if (isFree(lane, row)) finishKey(node, key, 0)
}

function holdKey(node: number, dx: number, key: Key): void {
  pickUp(node)
  if (!isFree(lane + dx, row) || !isFree(lane + 2 * dx, row)) return
  const pace = options.gravity?.pace
  lane += dx
  if (pace) wait(pace.delay)
  while (isFree(lane + dx, row)) {
    lane += dx
    if (pace && isFree(lane + dx, row)) wait(pace.repeat)
  }
  finishKey(node, key, 0)
}

function rotate(node: number, table: KickTable, direction: RotationDirection): void {
  pickUp(node)
  const kicks = table[laneFacing(lane)]!
  for (let at = 0; at < (options.kicks ? kicks.length : 2); at += 2) {
    if (!isFree(lane + kicks[at]!, row + kicks[at + 1]!)) continue
    lane += kicks[at]!
    row += kicks[at + 1]!
    const maySpin = shape === 'T' && options.spins && !isFree(lane, row - 1)
    const spin = maySpin ? spinFromCorners(filledCorners(lane, row), laneFacing(lane), at / 2, direction) : 'none'
    return finishKey(node, direction, spin === 'none' ? 0 : SPINS.indexOf(spin))
  }
}

function lower(node: number, key: 'softDrop' | 'down'): void {
  pickUp(node)
  if (!isFree(lane, row - 1)) return
  row = key === 'down' ? row - 1 : landingRow(lane, row)
  fall = 0
  if (options.gravity) wait(options.gravity.pace.press)
  if ((marks[LOWERED + lane]! >> row) & 1) return
  marks[LOWERED + lane]! |= 1 << row
  marks[lane]! |= 1 << row
  addNode(node, key, 0)
}

function steer(node: number, withHalfTurns: boolean): void {
  tap(node, -1, 'left')
  tap(node, 1, 'right')
  if (shape !== 'O') {
    rotate(node, kickTables.cw, 'cw')
    rotate(node, kickTables.ccw, 'ccw')
    if (withHalfTurns) rotate(node, kickTables.half, 'half')
  }
  if (!options.holdsKeys) return
  holdKey(node, -1, 'holdLeft')
  holdKey(node, 1, 'holdRight')
}

/** Steers every node from `first` on. Then it allows one more soft drop at a time, up to `softDrops`. */
function explore(first: number, softDrops: number, withHalfTurns: boolean): void {
  let next = first
  while (next < count) steer(next++, withHalfTurns)
  for (let drops = 0, above = first; drops < softDrops && above < count; drops++) {
    // Whichever has fewer presses goes first, so that the nodes stay in order.
    for (const end = count; above < end || next < count;) {
      if (above < end && (next === count || presses[above]! < presses[next]!)) lower(above++, 'softDrop')
      else steer(next++, withHalfTurns)
    }
  }
}

/** Whether a covered cell can be entered from the side. */
function hasOpenOverhang(board: Bitboard): boolean {
  for (let x = 0; x < WIDTH; x++) {
    const left = columnHeight(board[x === 0 ? x : x - 1]!)
    const right = columnHeight(board[x === WIDTH - 1 ? x : x + 1]!)
    if (columnHoles(board[x]!) >> Math.min(left, right) !== 0) return true
  }
  return false
}

function countUsefulSoftDrops(board: Bitboard): number {
  if (options.softDrop === 'never') return 0
  if (options.softDrop === 'once') return hasOpenOverhang(board) ? 1 : 0
  const hasHole = board.some((column, x) => x < WIDTH && columnHoles(column) !== 0)
  return hasHole || (shape === 'T' && options.spins) ? Infinity : 0
}

/** False if the stack is in the way. */
function addStart(start: PieceType | Start): boolean {
  const isNew = typeof start === 'string'
  const piece: Start = isNew ? SPAWNS.get(start)! : start
  lane = toLane(piece.facing, piece.x)
  row = Math.min(TOP_ROW, piece.y + ROW_OFFSET)
  fall = piece.fall ?? 0
  if (!isFree(lane, row)) return false
  if (isNew && isFree(lane, row - 1)) row--
  const spin = options.spins && !isFree(lane, row - 1) ? SPINS.indexOf(piece.spin ?? 'none') : 0
  marks.fill(0)
  marks[spin * LANES + lane] = skipsLowerWays ? (2 << row) - (1 << landingRow(lane, row)) : 1 << row
  count = 0
  addNode(0, 'drop', spin)
  presses[0] = 0
  return true
}

/**
 * Calls `visit` once for each placement of a new piece, or of one that is in play. It allocates nothing, and `visit`
 * must not start another search. Most callers want `findPlacements`.
 */
export function forEachPlacement(board: Bitboard, start: PieceType | Start, allowed: MoveOptions, visit: Visit): void {
  options = allowed
  shape = typeof start === 'string' ? start : start.shape
  kickTables = KICK_TABLES[shape]
  skipsLowerWays = options.gravity !== null || options.softDrop === 'once' || options.softDrop === 'never'
  mapCollisions(board, shape)
  if (!addStart(start)) return

  const softDrops = countUsefulSoftDrops(board)
  explore(0, softDrops, false)
  if (options.halfTurns) explore(0, softDrops, true)
  if (options.softDrop === 'anyRow' && softDrops > 0) {
    for (let node = 0; node < count; node++) {
      steer(node, options.halfTurns)
      lower(node, 'down')
    }
  }

  const masks = PIECE_MASKS[shape]
  for (let node = 0; node < count; node++) {
    const mask = masks[laneFacing(lanes[node]!)]!
    const x = laneX(lanes[node]!)
    const y = landingRow(lanes[node]!, rows[node]!) - ROW_OFFSET
    const at = GIVEN + spins[node]! * LANES + toLane(mask.outline, x + mask.left)
    if ((marks[at]! >> (y + mask.low)) & 1) continue
    marks[at]! |= 1 << (y + mask.low)
    visit(mask, x, y, SPINS[spins[node]!]!, node)
  }
}

/** The keys that lead to a node of the latest search, ending with the hard drop. */
export function keysTo(node: number): Key[] {
  const path: Key[] = ['drop']
  for (let at = node; at !== 0; at = parents[at]!) path.push(keys[at]!)
  return path.reverse()
}
