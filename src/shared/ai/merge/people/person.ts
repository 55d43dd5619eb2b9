// A simulated person at a board of any size. Every grid here faces home.

import type { Rng } from '../../../engine'
import { addTile, type Grid, type Position } from '../grid'
import { BLOCKED, type RowTable } from '../row'
import { costOfStranding } from '../row-score'
import { rowTableFor } from '../row-table'
import { followLargest } from './home'
import { drawFrom, type Manner, promiseOf, shareOut } from './manner'
import { TOP_PACKED_RANK, unpack, wordOf } from './packed'
import { PackedGame } from './packed-game'

/** The four slides from one board. */
export class Choices {
  readonly slid: Grid[]
  /** The largest rank after each slide, or `BLOCKED`. */
  readonly tops = new Uint8Array(4)
  /** How likely each is to be played. */
  readonly shares = new Float64Array(4)

  constructor(size: number) {
    this.slid = Array.from({ length: 4 }, () => new Uint8Array(size * size))
  }
}

/** The row heuristic is not trusted to tell small tiles apart more finely than tiles of this rank. */
const LEAST_STAKE_RANK = 7

export class Person {
  /** The game that is played: its size and its new tiles. */
  readonly game: Position
  private readonly manner: Manner
  private readonly rows: RowTable
  private choices: Choices | undefined
  private packed: PackedGame | undefined

  constructor(manner: Manner, game: Position) {
    this.game = game
    this.manner = manner
    this.rows = rowTableFor(game.size, game.topRank)
  }

  /** Larger is better. On other sizes than 4×4 the row heuristic stands in for the lifespan network. */
  promiseOf(slid: Grid, top: number): number {
    if (this.game.size === 4) return promiseOf(this.manner.lifespan.evaluateGrid(slid))
    return this.rows.evaluate(slid) / costOfStranding(Math.max(top, LEAST_STAKE_RANK))
  }

  /** Fills in the choices. False if the board is stuck. */
  weigh(grid: Grid, top: number, { slid, tops, shares }: Choices): boolean {
    const { habits, foresight } = this.manner
    for (let direction = 0; direction < 4; direction++) {
      const board = slid[direction]!
      const moved = this.rows.slide(grid, direction, board)
      const after = (tops[direction] = moved === BLOCKED ? BLOCKED : Math.max(top, moved))
      shares[direction] = -Infinity
      if (moved === BLOCKED) continue
      const promise = foresight === 0 ? 0 : foresight * this.promiseOf(board, top)
      shares[direction] = habits.appealOf(direction, board, this.game.size, after) + promise
    }
    return shareOut(shares)
  }

  /**
   * Plays on from a grid that has slid, in place, until it holds the target or the moves run out.
   * Answers its largest rank, or `BLOCKED` if the game was lost.
   */
  playOn(grid: Grid, top: number, target: number, moves: number, rng: Rng): number {
    const { game } = this
    if (game.size === 4 && target <= TOP_PACKED_RANK && top < target) {
      const packed = (this.packed ??= new PackedGame(game))
      packed.set(wordOf(grid, 0), wordOf(grid, 8))
      const isAlive = packed.playOn(this.manner, target, moves, rng)
      unpack(packed.board[0]!, packed.board[1]!, grid)
      return isAlive ? packed.top : BLOCKED
    }
    const choices = (this.choices ??= new Choices(game.size))
    for (let move = 0; move < moves && top < target; move++) {
      top = Math.max(top, addTile(grid, game, rng))
      followLargest(grid, game.size, top)
      if (!this.weigh(grid, top, choices)) return BLOCKED
      const direction = drawFrom(choices.shares, rng)
      grid.set(choices.slid[direction]!)
      top = choices.tops[direction]!
    }
    return top
  }
}
