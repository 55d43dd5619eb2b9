// Learns how long a very good player who keeps a home row lasts from a board. The simulated people see a part of this,
// and that is what makes one level better than another. The method is that of `Learner`, with moves in place of risk.

import { blankPosition } from '../../src/shared/ai/merge/board/grid'
import { AWAY } from '../../src/shared/ai/merge/board/home'
import { LIFESPAN_UNIT } from '../../src/shared/ai/merge/people/style'
import { PackedGame } from '../../src/shared/ai/merge/people/packed-game'
import { type ChanceNetwork, TOP_PATTERN_RANK } from '../../src/shared/ai/merge/people/chance-network'
import { BLOCKED } from '../../src/shared/ai/merge/board/row-table'
import { MERGE_VARIANTS, type Rng } from '../../src/shared/engine'

export interface Course {
  readonly moves: number
  readonly rate: number
}

const TRACE = 0.5
/** A move this far ahead counts about a third as much as the next. */
const HORIZON = 1000
/** A slide away from home is played only if it still looks best with this share of its worth taken off. */
const RELUCTANCE = 0.1
/** In a thousand moves, how many are random. Each game draws one, so that untidy boards are met too. */
const LAPSE_RATES = [0, 0, 10, 30, 100]
/** No game is longer: it ends at the first tile that the network does not know. */
export const MOST_MOVES = 16 << TOP_PATTERN_RANK

export class LifespanLearner {
  private readonly network: ChanceNetwork
  private readonly rng: Rng
  private readonly game = new PackedGame(blankPosition(MERGE_VARIANTS['1024']))
  /** For each move of the game: the board after the slide, the best value on offer, and whether that was taken. */
  private readonly uppers = new Int32Array(MOST_MOVES)
  private readonly lowers = new Int32Array(MOST_MOVES)
  private readonly bestValues = new Float64Array(MOST_MOVES)
  private readonly tookBest = new Uint8Array(MOST_MOVES)

  constructor(network: ChanceNetwork, rng: Rng) {
    this.network = network
    this.rng = rng
  }

  study({ moves, rate }: Course): void {
    for (let played = 0; played < moves;) {
      const length = this.play(LAPSE_RATES[this.rng.below(LAPSE_RATES.length)]!)
      this.learn(length, rate)
      played += length
    }
  }

  private play(lapseRate: number): number {
    const { game, network, rng } = this
    game.set(0, 0)
    game.deal(rng)
    let move = 0
    for (; game.top <= TOP_PATTERN_RANK; move++) {
      game.deal(rng)
      game.slideAll()
      let best = -1
      let most = -Infinity
      for (let direction = 0; direction < 4; direction++) {
        if (game.tops[direction] === BLOCKED) continue
        const value = network.evaluate(game.uppers[direction]!, game.lowers[direction]!)
        const worth = direction === AWAY ? value - RELUCTANCE * Math.abs(value) : value
        if (worth <= most) continue
        best = direction
        most = worth
        this.bestValues[move] = value
      }
      if (best < 0) break
      const lapse = rng.below(1000) < lapseRate ? rng.below(4) : best
      const chosen = game.tops[lapse] === BLOCKED ? best : lapse
      game.take(chosen)
      this.tookBest[move] = Number(chosen === best)
      this.uppers[move] = game.board[0]!
      this.lowers[move] = game.board[1]!
    }
    return move
  }

  private learn(length: number, rate: number): void {
    const { network, uppers, lowers } = this
    let target = this.game.top > TOP_PATTERN_RANK ? HORIZON / LIFESPAN_UNIT : 0
    for (let move = length - 1; move >= 0; move--) {
      const value = network.evaluate(uppers[move]!, lowers[move]!)
      network.nudge(uppers[move]!, lowers[move]!, rate * (target - value))
      // The value is taken as it is now. Held to the values seen in play, the weights drift apart without end.
      const ahead = this.tookBest[move] ? value + TRACE * (target - value) : this.bestValues[move]!
      target = 1 / LIFESPAN_UNIT + ahead * (1 - 1 / HORIZON)
    }
  }
}
