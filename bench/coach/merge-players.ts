// The players that the coach is measured with and against, and their games on the real engine.

import { readFileSync } from 'node:fs'
import { adviseSlide, type MergeView, type Network, networkFor, readNetwork } from '../../src/shared/coach/merge'
import { generalSearch } from '../../src/shared/coach/merge/general'
import { positionOf } from '../../src/shared/coach/merge/grid'
import {
  ACTION_OF,
  type Dice,
  type Direction,
  DIRECTIONS,
  isStuck,
  mergeMode,
  type MergeRules,
  type MergeState,
  slide,
} from '../../src/shared/engine'

export type Player = (view: MergeView) => Direction

export interface Turn {
  readonly view: MergeView
  readonly played: Direction
}

export function weightsFile(name: string): URL {
  return new URL(`../../src/shared/coach/merge/weights/${name}.bin`, import.meta.url)
}

export function loadNetwork(rules: MergeRules): Network {
  const name = networkFor(rules)
  if (name === null) throw new Error('These rules have no network')
  return readNetwork(name, Uint8Array.from(readFileSync(weightsFile(name))).buffer)
}

/** Autoplay. */
export function coachPlayer(network: Network | null): Player {
  return (view) => adviseSlide(view, network).ranking[0]!.direction
}

export const depthThreePlayer: Player = (view) => generalSearch(positionOf(view)).rank(3)[0]!.direction

/** Keeps to the bottom left by always taking the first of these that moves. */
export const cornerPlayer: Player = ({ board }) =>
  (['down', 'left', 'right', 'up'] as const).find((direction) => slide(board, direction).moved)!

export function randomPlayer(dice: Dice): Player {
  return ({ board }) => {
    const moving = DIRECTIONS.filter((direction) => slide(board, direction).moved)
    return moving[dice.below(moving.length)]!
  }
}

/** Takes the most points on offer, and otherwise hugs the corner. */
const greedyPlayer: Player = (view) => {
  const gains = DIRECTIONS.map((direction) => slide(view.board, direction).gained)
  const most = Math.max(...gains)
  return most > 0 ? DIRECTIONS[gains.indexOf(most)]! : cornerPlayer(view)
}

/** Plays a tidy game one move deep, with a slip in every ten: the nearest of these to a person. */
function carelessPlayer(dice: Dice): Player {
  const slip = randomPlayer(dice)
  return (view) => (dice.below(10) === 0 ? slip(view) : generalSearch(positionOf(view)).rank(1)[0]!.direction)
}

/** Plays until the board is stuck, or the game is done: by default, until it is won. */
export function playMerge(
  start: MergeState,
  player: Player,
  isDone = (state: MergeState): boolean => state.wonAt !== null,
): MergeState {
  let state = start
  while (!isDone(state) && !isStuck(state.board)) {
    const direction = player({ rules: state.rules, board: state.board })
    const next = mergeMode.step(state, ACTION_OF[direction]).state
    if (next === state) throw new Error(`The player chose ${direction}, which does nothing`)
    state = next
  }
  return state
}

export function turnsOf(rules: MergeRules, seed: number, player: Player): Turn[] {
  const turns: Turn[] = []
  playMerge(mergeMode.start(rules, seed), (view) => {
    const played = player(view)
    turns.push({ view, played })
    return played
  })
  return turns
}

/** One game by one of the four weak players, who take turns as the seed counts up. */
export function weakGame(rules: MergeRules, seed: number, dice: Dice): Turn[] {
  const players = [randomPlayer(dice), cornerPlayer, greedyPlayer, carelessPlayer(dice)]
  return turnsOf(rules, seed, players[seed % players.length]!)
}
