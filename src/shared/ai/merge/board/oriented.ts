// A board as its player sees it: facing the home that it and the moves before it point to.

import type { Direction } from '../../../engine'
import { type Grid, type MergeView, type Position, toPosition } from './grid'
import { directionsFrom, type Home, readHome, REMEMBERED_MOVES, turnedTo } from './home'

export interface PlayedSlide {
  readonly view: MergeView
  readonly move: Direction
}

export interface OrientedBoard {
  readonly view: MergeView
  readonly position: Position
  readonly home: Home
  /** The board, facing home. */
  readonly grid: Grid
  /** The real direction of each slide of that grid. */
  readonly directions: readonly Direction[]
}

export function orientBoard(view: MergeView, earlier: readonly PlayedSlide[] = []): OrientedBoard {
  const position = toPosition(view)
  const home = readHome(
    position,
    earlier.slice(-REMEMBERED_MOVES).map(({ move }) => move),
  )
  return { view, position, home, grid: turnedTo(home, position), directions: directionsFrom(home) }
}

/** Each board of a game, knowing only the moves before it. */
export function sightingsOf(moves: readonly PlayedSlide[]): OrientedBoard[] {
  return moves.map(({ view }, at) => orientBoard(view, moves.slice(Math.max(0, at - REMEMBERED_MOVES), at)))
}
