// What can be seen on a board whose home row is the top one, with its corner at the left.

import { type Board, type Direction, DIRECTIONS, isStuck, type MergeRules, type Slide, slide } from '../../../engine'

/** A tile is trapped only among tiles at least this many times its size. */
const TRAP = 4

export function freeCells(board: Board): number {
  let free = 0
  for (const row of board) for (const value of row) if (value === 0) free++
  return free
}

export const largestMerge = ({ merges }: Slide): number => Math.max(0, ...merges.map(({ value }) => value))

/** The values of the tiles that have an equal neighbour. */
export function pairsOn(board: Board): number[] {
  return board.flatMap((row, r) =>
    row.filter((value, c) => value > 0 && (value === row[c + 1] || value === board[r + 1]?.[c])),
  )
}

/** The tiles that have much larger ones, or a wall, on every side. */
export function trappedTiles(board: Board): number[] {
  return board.flatMap((row, r) =>
    row.filter((value, c) => {
      const around = [row[c - 1], row[c + 1], board[r - 1]?.[c], board[r + 1]?.[c]]
      return value > 0 && around.every((other = Infinity) => other >= TRAP * value)
    }),
  )
}

/** The largest tile that has a smaller one between it and the home row or, in that row, the corner. 0 if none has. */
export function largestOutOfOrder(board: Board): number {
  const isBehindSmaller = (value: number, nearer = 0): boolean => nearer > 0 && nearer < value
  const outOfOrder = board.flatMap((row, r) =>
    row.filter((value, c) => isBehindSmaller(value, r === 0 ? row[c - 1] : board[r - 1]![c])),
  )
  return Math.max(0, ...outOfOrder)
}

function overNewTiles(
  slid: Board,
  { smallest, largerPercent }: MergeRules,
  findRisk: (dealt: Board) => number,
): number {
  let percent = 0
  slid.forEach((row, r) =>
    row.forEach((value, c) => {
      if (value > 0) return
      const riskWith = (tile: number): number => findRisk(slid.with(r, row.with(c, tile)))
      percent += (100 - largerPercent) * riskWith(smallest) + largerPercent * riskWith(2 * smallest)
    }),
  )
  return percent / (100 * freeCells(slid))
}

/** The chance that the board is stuck within so many new tiles, with the best play. */
export function riskOfTheEnd(slid: Board, rules: MergeRules, tiles: number): number {
  if (freeCells(slid) > tiles) return 0
  return overNewTiles(slid, rules, (dealt) => {
    if (isStuck(dealt)) return 1
    let least = Number(tiles > 1)
    for (const direction of DIRECTIONS) {
      const next = least > 0 && slide(dealt, direction)
      if (next && next.moved) least = Math.min(least, riskOfTheEnd(next.board, rules, tiles - 1))
    }
    return least
  })
}

/** The largest tile that so many slides in these directions could make by merging, new tiles aside. */
export function largestWithin(board: Board, slides: number, directions: readonly Direction[]): number {
  let largest = 0
  for (const direction of slides > 0 ? directions : []) {
    const next = slide(board, direction)
    if (next.moved) largest = Math.max(largest, largestMerge(next), largestWithin(next.board, slides - 1, directions))
  }
  return largest
}

/** The chance that after the new tile the only slide that moves is the one away from the home row. */
export function riskOfForcedMove(slid: Board, rules: MergeRules): number {
  // Only full rows cannot move sideways, so the new tile must complete the one row that is part filled.
  if (slid.filter((row) => row.includes(0) && row.some((value) => value > 0)).length !== 1) return 0
  return overNewTiles(slid, rules, (dealt) =>
    Number(DIRECTIONS.every((direction) => slide(dealt, direction).moved === (direction === 'down'))),
  )
}

/** The tiles along the snake: the home row from its corner, the next row backwards, and so on. */
function alongSnake(board: Board): number[] {
  return board.flatMap((row, r) => (r % 2 ? row.toReversed() : row))
}

/** The largest tile that is not in its place, where the snake holds all tiles from the largest down. 0 if none. */
export function largestOffSnake(board: Board): number {
  const tiles = alongSnake(board)
  return tiles.toSorted((a, b) => b - a).find((tile, place) => tile !== tiles[place]) ?? 0
}

/** The small tiles that lie in the snake between two much larger ones, each at least `large`. */
export function trappedInSnake(board: Board, large: number): number[] {
  const tiles = alongSnake(board)
  const isMuchLarger = (tile: number, other = 0): boolean => other >= Math.max(large, TRAP * tile)
  return tiles.filter((tile, at) => tile > 0 && isMuchLarger(tile, tiles[at - 1]) && isMuchLarger(tile, tiles[at + 1]))
}

/** How many rows from the home row on are locked: full, with no pair, so that no slide along them moves a tile. */
export function countLockedRows(board: Board): number {
  const open = board.findIndex((row) => row.some((value, c) => value === 0 || value === row[c + 1]))
  return open < 0 ? board.length : open
}

/** A run is a pair beside its double, which is beside its own double, and so on. This is the run to the largest tile. */
export function findRun(board: Board): { tile: number; merges: number } {
  const neighbours = (r: number, c: number, value: number): number[][] =>
    [
      [r, c - 1],
      [r, c + 1],
      [r - 1, c],
      [r + 1, c],
    ].filter(([row, column]) => board[row!]?.[column!] === value)
  const endFrom = (r: number, c: number, made: number): number =>
    Math.max(made, ...neighbours(r, c, made).map(([row, column]) => endFrom(row!, column!, 2 * made)))
  let run = { tile: 0, merges: 0 }
  board.forEach((row, r) =>
    row.forEach((value, c) => {
      const tile = value > 0 && neighbours(r, c, value).length > 0 ? endFrom(r, c, 2 * value) : 0
      if (tile > run.tile) run = { tile, merges: Math.log2(tile / value) }
    }),
  )
  return run
}
