// The exact chance to meet a lesson's goal with best play, over every cell on which a new tile can land.

import { type Board, type Cell, type Direction, isStuck, type Slide, slide } from '../../engine'
import { habitBroken, isReached, type MergeGoal } from './goal'

/** A goal of more turns than this is a long goal, in which a move need only be safe for the next few turns. */
const MOST_TURNS_SEARCHED = 4
const LONG_GOAL_LOOKAHEAD = 2
const NEW_TILE = 1

/** In the order that the lessons recommend. */
export const WAYS: readonly Direction[] = ['down', 'left', 'right', 'up']

export interface Landing {
  readonly at: Cell
  readonly chance: number
}

export function meanChance(landings: readonly Landing[]): number {
  return landings.reduce((sum, { chance }) => sum + chance, 0) / (landings.length || 1)
}

/** Whether a tile could be made in some turns if the tiles stood just right. Most dead ends fail even this. */
function isWithinReach(board: Board, tile: number, turns: number): boolean {
  const smallestOfUse = tile / 2 ** turns
  const parts = board.flat().filter((value) => value >= smallestOfUse && value < tile)
  return parts.reduce((sum, value) => sum + value, smallestOfUse < NEW_TILE ? turns * NEW_TILE : 0) >= tile
}

export class Odds {
  readonly #goal: MergeGoal
  readonly #turns: number
  readonly #known = new Map<string, number>()

  constructor(goal: MergeGoal) {
    this.#goal = goal
    this.#turns = goal.turns ?? Infinity
  }

  /** For each cell that the new tile may take after a slide. None if nothing moves. `made` counts the moves so far. */
  landings(board: Board, made: number, direction: Direction, lookahead = this.#lookahead): Landing[] {
    const slid = slide(board, direction)
    if (!slid.moved) return []
    const isBroken = habitBroken(this.#goal, board, slid.board, direction) !== undefined
    const landings: Landing[] = []
    slid.board.forEach((row, r) =>
      row.forEach((value, c) => {
        if (value > 0) return
        row[c] = NEW_TILE
        landings.push({ at: [r, c], chance: isBroken ? 0 : this.#chanceAfter(slid, made + 1, lookahead - 1) })
        row[c] = 0
      }),
    )
    return landings
  }

  /** With the player to move. */
  chanceAt(board: Board, made: number, lookahead = this.#lookahead): number {
    const { aim } = this.#goal
    const left = this.#turns - made
    if (left <= lookahead && aim.kind === 'make' && !isWithinReach(board, aim.tile, left)) return 0
    const key = `${board.join()} ${made} ${lookahead}`
    let best = this.#known.get(key)
    if (best !== undefined) return best
    best = 0
    for (const way of WAYS) if (best < 1) best = Math.max(best, meanChance(this.landings(board, made, way, lookahead)))
    this.#known.set(key, best)
    return best
  }

  isMet(board: Board, merges: Slide['merges'], made: number): boolean {
    const { aim } = this.#goal
    return !isStuck(board) && (aim.kind === 'last' ? made === this.#turns : isReached(aim, board, merges))
  }

  get isLongGoal(): boolean {
    return this.#turns > MOST_TURNS_SEARCHED
  }

  get #lookahead(): number {
    return this.isLongGoal ? LONG_GOAL_LOOKAHEAD : this.#turns
  }

  #chanceAfter({ board, merges }: Slide, made: number, lookahead: number): number {
    if (this.isMet(board, merges, made)) return 1
    if (made >= this.#turns || isStuck(board)) return 0
    return lookahead === 0 ? 1 : this.chanceAt(board, made, lookahead)
  }
}
