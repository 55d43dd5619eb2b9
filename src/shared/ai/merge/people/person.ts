// A simulated person at a board of any size. Every grid here faces home.

import type { Rng } from '../../../engine'
import { addTile, type Grid, type Position } from '../board/grid'
import { BLOCKED, type RowTable, rowTableFor, scoredRowsFor } from '../board/row-table'
import { costOfStranding } from '../board/row-score'
import { followLargest } from '../board/home'
import { type Scales, findScales, TOP_KNOWN_RANK } from '../search/lifespan'
import { drawSlide, type PlayStyle, toValue, softmax } from './style'
import { packWord, unpack } from '../board/packed'
import { PackedGame } from './packed-game'

/** The four slides from one board. */
export class SlideOptions {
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
  private readonly style: PlayStyle
  private readonly rows: RowTable
  private options: SlideOptions | undefined
  private packed: PackedGame | undefined

  constructor(style: PlayStyle, game: Position) {
    this.game = game
    this.style = style
    this.rows = rowTableFor(game.size, game.topRank)
  }

  /**
   * The value of a board that a slide leaves, where `scales` are those of the board before it. Larger is better. On other
   * sizes than 4×4 the row heuristic stands in for the lifespan network.
   */
  boardValue(slid: Grid, top: number, scales: Scales): number {
    const { size } = this.game
    if (size === 4) return toValue(this.style.lifespan.evaluate(slid, scales))
    return scoredRowsFor(size).evaluate(slid) / costOfStranding(Math.max(top, LEAST_STAKE_RANK))
  }

  /** Fills in the options. False if the board is stuck. */
  weigh(grid: Grid, top: number, { slid, tops, shares }: SlideOptions): boolean {
    const { habits, foresight } = this.style
    const scales = findScales(grid, top)
    for (let direction = 0; direction < 4; direction++) {
      const board = slid[direction]!
      const moved = this.rows.slide(grid, direction, board)
      const after = (tops[direction] = moved === BLOCKED ? BLOCKED : Math.max(top, moved))
      shares[direction] = -Infinity
      if (moved === BLOCKED) continue
      const value = foresight === 0 ? 0 : foresight * this.boardValue(board, top, scales)
      shares[direction] = habits.scoreSlide(direction, board, this.game.size, after) + value
    }
    return softmax(shares)
  }

  /**
   * Plays on from a grid that has slid, in place, until it holds the target or the moves run out.
   * Answers its largest rank, or `BLOCKED` if the game was lost.
   */
  playOn(grid: Grid, top: number, target: number, moves: number, rng: Rng): number {
    const { game } = this
    if (game.size === 4 && target <= TOP_KNOWN_RANK && top < target) {
      const packed = (this.packed ??= new PackedGame(game))
      packed.set(packWord(grid, 0), packWord(grid, 8))
      const isAlive = packed.playOn(this.style, target, moves, rng)
      unpack(packed.board[0]!, packed.board[1]!, grid)
      return isAlive ? packed.top : BLOCKED
    }
    const options = (this.options ??= new SlideOptions(game.size))
    for (let move = 0; move < moves && top < target; move++) {
      top = Math.max(top, addTile(grid, game, rng))
      followLargest(grid, game.size, top)
      if (!this.weigh(grid, top, options)) return BLOCKED
      const direction = drawSlide(options.shares, rng)
      grid.set(options.slid[direction]!)
      top = options.tops[direction]!
    }
    return top
  }
}
