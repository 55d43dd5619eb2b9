// Simulated people on the real engine, for benchmarks and puzzles.

import { ACTION_BY_DIRECTION, type Direction, isStuck, mergeMode, type MergeState, type Rng } from '../../../engine'
import { type MergeView, toPosition } from '../board/grid'
import { directionsFrom, homeAt, turnedTo } from '../board/home'
import type { PlayedSlide } from '../board/oriented'
import { Person, SlideOptions } from './person'
import { drawSlide, type PlayStyle } from './style'

/** Chooses a slide on a board that is not stuck, knowing the moves before it. */
export type MergePlayer = (view: MergeView, earlier: readonly PlayedSlide[]) => Direction

/** Someone who plays in this style, and keeps their large tiles along `wall`. */
export function simulatedPlayer(style: PlayStyle, rng: Rng, wall: Direction = 'down'): MergePlayer {
  let options: SlideOptions | undefined
  return (view) => {
    const position = toPosition(view)
    const home = homeAt(wall, position)
    if (options?.slid[0]!.length !== position.grid.length) options = new SlideOptions(position.size)
    new Person(style, position).weigh(turnedTo(home, position), position.topRank, options)
    return directionsFrom(home)[drawSlide(options.shares, rng)]!
  }
}

/** Plays until the board is stuck, or the game is done: by default, until it is won. */
export function playGame(
  start: MergeState,
  player: MergePlayer,
  isDone = (state: MergeState): boolean => state.wonAt !== null,
): { end: MergeState; moves: PlayedSlide[] } {
  const moves: PlayedSlide[] = []
  let state = start
  while (!isDone(state) && !isStuck(state.board)) {
    const view = { rules: state.rules, board: state.board }
    const move = player(view, moves)
    const next = mergeMode.step(state, ACTION_BY_DIRECTION[move]).state
    if (next === state) throw new Error(`The player chose ${move}, which does nothing`)
    moves.push({ view, move })
    state = next
  }
  return { end: state, moves }
}
