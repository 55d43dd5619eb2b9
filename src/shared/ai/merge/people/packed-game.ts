// A 4×4 game on a packed board that faces home. It plays as `Person` does, several times as fast.

import type { Rng } from '../../../engine'
import type { Position } from '../board/grid'
import { BLOCKED } from '../board/row-table'
import { leansRight } from '../board/home'
import { fromLogOdds } from '../search/weights'
import { drawSlide, type PlayStyle, toValue, softmax } from './style'
import {
  countGaps,
  findGaps,
  lowerTransposed,
  measureBoard,
  mirrored,
  slidWord,
  unpack,
  upperTransposed,
} from '../board/packed'

const unpacked = new Uint8Array(16)

export class PackedGame {
  /** The upper and the lower word. They are kept in an array, where 32 bits are never boxed. */
  readonly board = new Int32Array(2)
  top = 0
  /** For each slide: the words of the board that it leaves, its largest rank or `BLOCKED`, and its chance of being played. */
  readonly uppers = new Int32Array(4)
  readonly lowers = new Int32Array(4)
  readonly tops = new Uint8Array(4)
  readonly shares = new Float64Array(4)
  private readonly game: Position

  constructor(game: Position) {
    this.game = game
  }

  set(upper: number, lower: number): void {
    this.board[0] = upper
    this.board[1] = lower
    this.top = measureBoard(upper, lower) & 15
  }

  /** Adds a new tile. */
  deal(rng: Rng): void {
    const { board, game } = this
    const above = countGaps(findGaps(board[0]!))
    const place = rng.below(above + countGaps(findGaps(board[1]!)))
    const word = place < above ? 0 : 1
    let gaps = findGaps(board[word]!)
    for (let skip = place - word * above; skip > 0; skip--) gaps &= gaps - 1
    const rank = game.newRank + Number(rng.below(100) / 100 < game.largerShare)
    board[word]! |= Math.imul(gaps & -gaps, rank)
    if (rank > this.top) this.top = rank
    if ((board[0]! & 15) === this.top) return
    unpack(board[0]!, board[1]!, unpacked)
    if (leansRight(unpacked, 4, this.top)) this.set(mirrored(board[0]!), mirrored(board[1]!))
  }

  private slideAll(): void {
    const upper = this.board[0]!
    const lower = this.board[1]!
    const left = upperTransposed(upper, lower)
    const right = lowerTransposed(upper, lower)
    this.offer(0, slidWord(upper), slidWord(lower))
    this.offer(1, mirrored(slidWord(mirrored(upper))), mirrored(slidWord(mirrored(lower))))
    const leftUp = slidWord(left)
    const rightUp = slidWord(right)
    this.offer(2, upperTransposed(leftUp, rightUp), lowerTransposed(leftUp, rightUp))
    const leftDown = mirrored(slidWord(mirrored(left)))
    const rightDown = mirrored(slidWord(mirrored(right)))
    this.offer(3, upperTransposed(leftDown, rightDown), lowerTransposed(leftDown, rightDown))
  }

  /** Slides every way, and fills in `shares`. False if the board is stuck. */
  weigh({ habits, foresight, lifespan }: PlayStyle): boolean {
    const { uppers, lowers, tops, shares } = this
    this.slideAll()
    for (let direction = 0; direction < 4; direction++) {
      shares[direction] = -Infinity
      if (tops[direction] === BLOCKED) continue
      const upper = uppers[direction]!
      const lower = lowers[direction]!
      const value = foresight === 0 ? 0 : foresight * toValue(fromLogOdds(lifespan.logOdds(upper, lower)))
      shares[direction] = habits.scorePacked(direction, upper, lower, tops[direction]!) + value
    }
    return softmax(shares)
  }

  take(direction: number): void {
    this.board[0] = this.uppers[direction]!
    this.board[1] = this.lowers[direction]!
    this.top = this.tops[direction]!
  }

  /** From a board that has slid, until it holds the target or the moves run out. False if the game is lost. */
  playOn(style: PlayStyle, target: number, moves: number, rng: Rng): boolean {
    for (let move = 0; move < moves && this.top < target; move++) {
      this.deal(rng)
      if (!this.weigh(style)) return false
      this.take(drawSlide(this.shares, rng))
    }
    return true
  }

  private offer(direction: number, upper: number, lower: number): void {
    this.uppers[direction] = upper
    this.lowers[direction] = lower
    const isBlocked = upper === this.board[0] && lower === this.board[1]
    this.tops[direction] = isBlocked ? BLOCKED : measureBoard(upper, lower) & 15
  }
}
