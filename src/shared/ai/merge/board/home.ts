// People keep their large tiles along one wall, with the largest at one end of it. The model of people sees every
// board turned so that this wall is the top, and this corner the top left.

import { type Direction, DIRECTIONS } from '../../../engine'
import type { Grid, Position } from './grid'

export interface Home {
  /** The slide towards the home row, which may be a column. */
  readonly wall: Direction
  /** The slide along the home row, towards its corner. */
  readonly side: Direction
}

/** How many of the last moves are evidence of a home. */
export const REMEMBERED_MOVES = 80
/** What each slide away from a wall counts against it, where all the tiles' weight lying on it counts 1. */
const AGAINST = 0.12
/** Someone who slides every way has no habit to read, and then the tiles decide. */
const MOST_AGAINST = 4

function opposite(direction: Direction): Direction {
  return DIRECTIONS[DIRECTIONS.indexOf(direction) ^ 1]!
}

/** The real direction of each slide on a board that faces home: into the corner, out of it, to the wall, and away. */
export function directionsFrom({ wall, side }: Home): Direction[] {
  return [side, opposite(side), wall, opposite(wall)]
}

function distanceFrom(wall: Direction, cell: number, size: number): number {
  const along = wall === 'left' || wall === 'right' ? cell % size : Math.floor(cell / size)
  return wall === 'left' || wall === 'up' ? along : size - 1 - along
}

/** A copy of the grid with the home corner at the top left. */
export function turnedTo({ wall, side }: Home, { grid, size }: Position): Grid {
  const turned = new Uint8Array(grid.length)
  for (let cell = 0; cell < grid.length; cell++) {
    turned[size * distanceFrom(wall, cell, size) + distanceFrom(side, cell, size)] = grid[cell]!
  }
  return turned
}

/** Whether the largest tile belongs to the right-hand corner: it is there, or can slide there, or is nearer to it. */
export function leansRight(grid: Grid, size: number, top: number): boolean {
  if (grid[0] === top) return false
  let cell = 0
  while (cell < grid.length - 1 && grid[cell] !== top) cell++
  const column = cell % size
  if (column === 0 || column === size - 1) return column > 0
  let [before, after] = [0, 0]
  for (let other = 0; other < size; other++) {
    if (other < column) before |= grid[cell - column + other]!
    if (other > column) after |= grid[cell - column + other]!
  }
  return (before === 0) === (after === 0) ? 2 * column >= size : after === 0
}

/** People keep their wall, but follow the largest tile to its other end. Mirrors the grid in place when they would. */
export function followLargest(grid: Grid, size: number, top: number): void {
  if (!leansRight(grid, size, top)) return
  for (let start = 0; start < grid.length; start += size) {
    for (let left = start, right = start + size - 1; left < right; left++, right--) {
      const rank = grid[left]!
      grid[left] = grid[right]!
      grid[right] = rank
    }
  }
}

export function homeAt(wall: Direction, position: Position): Home {
  const side = wall === 'up' || wall === 'down' ? 'left' : 'up'
  const flips = leansRight(turnedTo({ wall, side }, position), position.size, position.topRank)
  return { wall, side: flips ? opposite(side) : side }
}

/** The home that the board and the moves before it point to. */
export function readHome(position: Position, recent: readonly Direction[]): Home {
  const { grid, size, topRank } = position
  const evidenceFor = (wall: Direction): number => {
    let [near, all] = [0, 1e-9]
    for (let cell = 0; cell < grid.length; cell++) {
      const weight = grid[cell] ? 2 ** (grid[cell]! - topRank) : 0
      near += weight / (1 + distanceFrom(wall, cell, size))
      all += weight
    }
    const away = opposite(wall)
    return near / all - AGAINST * Math.min(MOST_AGAINST, recent.filter((move) => move === away).length)
  }
  // Rows come first, since most people keep a row.
  const walls = ['down', 'up', 'left', 'right'] as const
  const evidence = walls.map(evidenceFor)
  return homeAt(walls[evidence.indexOf(Math.max(...evidence))]!, position)
}
