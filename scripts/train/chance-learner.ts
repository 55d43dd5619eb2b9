// Learns the chance that a simulated person makes their next target, by temporal differences over their own games.

import { blankPosition } from '../../src/shared/ai/merge/board/grid'
import { drawSlide, type PlayStyle } from '../../src/shared/ai/merge/people/style'
import { PackedGame } from '../../src/shared/ai/merge/people/packed-game'
import { type ChanceNetwork } from '../../src/shared/ai/merge/people/chance-network'
import { BLOCKED } from '../../src/shared/ai/merge/board/row-table'
import { fromLogOdds } from '../../src/shared/ai/merge/search/weights'
import { MERGE_VARIANTS, type Rng } from '../../src/shared/engine'
import { Pairs } from './pairs'

export interface ChanceStage {
  readonly moves: number
  readonly rate: number
}

const TRACE = 0.6
const PAIRS_SHARE = 0.5
/** Keeps the steps finite where the network is all but certain. */
const LEAST_VARIANCE = 1e-3
/** In a thousand moves, how many are random, so that the slides that the person shuns are valued too. */
const LAPSE_RATES = [0, 5, 15, 40]
/** Of ten games, this many play for the target after the first. */
const GAMES_FOR_SECOND = 4
/** No game is longer, because it ends at a tile of 2048 or sooner. */
const MOST_MOVES = 16 * 1024
/** How many boards on which a target was made are kept, to begin games for the next. */
const KEPT_STARTS = 2000

export class ChanceLearner {
  private readonly network: ChanceNetwork
  private readonly style: PlayStyle
  private readonly firstTarget: number
  private readonly rng: Rng
  private readonly pairs = new Pairs()
  private readonly game = new PackedGame(blankPosition(MERGE_VARIANTS['1024']))
  private readonly starts: Int32Array[] = []
  /** For each move: the board after the slide, and, where that was a lapse, the chance before it. */
  private readonly uppers = new Int32Array(MOST_MOVES)
  private readonly lowers = new Int32Array(MOST_MOVES)
  private readonly beforeLapse = new Float64Array(MOST_MOVES)

  constructor(network: ChanceNetwork, style: PlayStyle, firstTarget: number, rng: Rng) {
    this.network = network
    this.style = style
    this.firstTarget = firstTarget
    this.rng = rng
  }

  train({ moves, rate }: ChanceStage): void {
    const { game, rng, starts } = this
    for (let played = 0; played < moves;) {
      const target = this.begin()
      const length = this.play(target, LAPSE_RATES[rng.below(LAPSE_RATES.length)]!)
      if (target === this.firstTarget && game.top >= target)
        starts[starts.length < KEPT_STARTS ? starts.length : rng.below(KEPT_STARTS)] = game.board.slice()
      this.learn(length, game.top >= target, rate)
      played += length
    }
    this.pairs.addInto(this.network)
  }

  /** Sets up a board that has slid, and answers the target. */
  private begin(): number {
    const { game, rng, starts, firstTarget } = this
    const start = rng.below(10) < GAMES_FOR_SECOND ? starts[rng.below(starts.length)] : undefined
    game.set(start?.[0] ?? 0, start?.[1] ?? 0)
    if (!start) game.deal(rng)
    return start ? firstTarget + 1 : firstTarget
  }

  private play(target: number, lapseRate: number): number {
    const { game, rng } = this
    let move = 0
    while (game.top < target) {
      this.uppers[move] = game.board[0]!
      this.lowers[move++] = game.board[1]!
      game.deal(rng)
      if (!game.weigh(this.style)) break
      const lapse = rng.below(1000) < lapseRate ? rng.below(4) : -1
      // A lapse never ends a game, so that the last board's outcome is always the person's own.
      const lapses = lapse >= 0 && game.tops[lapse] !== BLOCKED && game.tops[lapse]! < target
      this.beforeLapse[move] = lapses ? this.chanceBefore(target) : NaN
      game.take(lapses ? lapse : drawSlide(game.shares, rng))
    }
    return move
  }

  private estimate(upper: number, lower: number): number {
    return fromLogOdds(this.network.evaluate(upper, lower) + this.pairs.evaluate(upper, lower))
  }

  private chanceBefore(target: number): number {
    const { uppers, lowers, tops, shares } = this.game
    const after = (direction: number): number =>
      tops[direction]! >= target ? 1 : this.estimate(uppers[direction]!, lowers[direction]!)
    return shares.reduce((sum, share, direction) => sum + share * after(direction), 0)
  }

  private learn(length: number, made: boolean, rate: number): void {
    const { network, uppers, lowers } = this
    let target = Number(made)
    for (let move = length - 1; move >= 0; move--) {
      const chance = this.estimate(uppers[move]!, lowers[move]!)
      const spread = Math.sqrt(chance * (1 - chance) + LEAST_VARIANCE)
      const change = (rate * (target - chance)) / spread
      network.nudge(uppers[move]!, lowers[move]!, change)
      this.pairs.nudge(uppers[move]!, lowers[move]!, PAIRS_SHARE * change)
      const beforeLapse = this.beforeLapse[move]!
      target = Number.isNaN(beforeLapse) ? chance + TRACE * (target - chance) : beforeLapse
    }
  }
}
