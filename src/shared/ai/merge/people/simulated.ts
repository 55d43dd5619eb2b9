// Simulated people on the real engine, for benchmarks, pars and puzzles.

import { ACTION_BY_DIRECTION, type Rng, type Direction, isStuck, mergeMode, type MergeState } from '../../../engine'
import { type MergeView, positionOf } from '../grid'
import { directionsFrom, homeAt, turnedTo } from './home'
import { drawFrom, type Manner } from './manner'
import { Choices, Person } from './person'
import type { PlayedSlide } from './sighting'

/** Chooses a slide on a board that is not stuck, knowing the moves before it. */
export type Player = (view: MergeView, earlier: readonly PlayedSlide[]) => Direction

/** Someone who plays in this manner, and keeps their large tiles along `wall`. */
export function simulatedPlayer(manner: Manner, rng: Rng, wall: Direction = 'down'): Player {
  let choices: Choices | undefined
  return (view) => {
    const position = positionOf(view)
    const home = homeAt(wall, position)
    if (choices?.slid[0]!.length !== position.grid.length) choices = new Choices(position.size)
    new Person(manner, position).weigh(turnedTo(home, position), position.topRank, choices)
    return directionsFrom(home)[drawFrom(choices.shares, rng)]!
  }
}

/** Plays until the board is stuck, or the game is done: by default, until it is won. */
export function playGame(
  start: MergeState,
  player: Player,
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
