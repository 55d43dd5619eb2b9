// A board as its player sees it: facing the home that it and the moves before it point to.

import type { Direction } from '../../../engine'
import { type Grid, type MergeView, type Position, toPosition } from './grid'
import { directionsFrom, type Home, readHome, REMEMBERED_MOVES, turnedTo } from './home'

export interface PlayedSlide {
  readonly view: MergeView
  readonly move: Direction
  /** Autoplay made the move, so it says nothing about the player. */
  readonly isAutoplayed?: boolean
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

export function faceHome(view: MergeView, home: Home, position = toPosition(view)): OrientedBoard {
  return { view, position, home, grid: turnedTo(home, position), directions: directionsFrom(home) }
}

export function orientBoard(view: MergeView, earlier: readonly PlayedSlide[] = []): OrientedBoard {
  const position = toPosition(view)
  const recent = earlier.slice(-REMEMBERED_MOVES).map(({ move }) => move)
  return faceHome(view, readHome(position, recent), position)
}

/** The board of one move of a game, knowing only the moves before it. */
export function orientMove(moves: readonly PlayedSlide[], at: number): OrientedBoard {
  return orientBoard(moves[at]!.view, moves.slice(Math.max(0, at - REMEMBERED_MOVES), at))
}
