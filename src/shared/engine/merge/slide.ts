// Tiles slide as far as they can. Two equal tiles that meet become their sum; the pair nearest the wall goes first,
// and a tile merges only once a move. Each tile's move is reported, for the animation.

export type Board = readonly (readonly number[])[]
export type Cell = readonly [row: number, column: number]

export const DIRECTIONS = ['left', 'right', 'up', 'down'] as const
export type Direction = (typeof DIRECTIONS)[number]

export interface TileMove {
  readonly from: Cell
  readonly to: Cell
}

export interface Tile {
  readonly at: Cell
  readonly value: number
}

export interface Slide {
  readonly board: number[][]
  readonly gained: number
  readonly moved: boolean
  /** One for every tile that was on the board, also those that stay. */
  readonly tileMoves: readonly TileMove[]
  readonly merges: readonly Tile[]
}

/** The cell of a lane that lies `depth` cells from the wall that the tiles slide towards. */
function cellAt(direction: Direction, size: number, lane: number, depth: number): Cell {
  const along = direction === 'left' || direction === 'up' ? depth : size - 1 - depth
  return direction === 'left' || direction === 'right' ? [lane, along] : [along, lane]
}

export function slide(before: Board, direction: Direction): Slide {
  const size = before.length
  const board = before.map((row) => row.map(() => 0))
  const tileMoves: TileMove[] = []
  const merges: Tile[] = []
  let moved = false

  for (let lane = 0; lane < size; lane++) {
    let lastDepth = -1
    let mergeable = 0
    for (let depth = 0; depth < size; depth++) {
      const from = cellAt(direction, size, lane, depth)
      const value = before[from[0]]![from[1]]!
      if (value === 0) continue
      const merging = value === mergeable
      if (!merging) lastDepth++
      const to = cellAt(direction, size, lane, lastDepth)
      board[to[0]]![to[1]]! += value
      mergeable = merging ? 0 : value
      moved ||= lastDepth !== depth
      tileMoves.push({ from, to })
      if (merging) merges.push({ at: to, value: value * 2 })
    }
  }
  return { board, gained: merges.reduce((sum, merge) => sum + merge.value, 0), moved, tileMoves, merges }
}

/** A full board with no equal neighbours. */
export function isStuck(board: Board): boolean {
  return board.every((row, r) =>
    row.every((value, c) => value !== 0 && value !== row[c + 1] && value !== board[r + 1]?.[c]),
  )
}

export function largestTile(board: Board): number {
  return Math.max(...board.map((row) => Math.max(...row)))
}
