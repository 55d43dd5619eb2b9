// Learns the lifespan network by temporal differences. The network plays a game one move deep. Then, from the last
// board back to the first, each board's lifespan is pulled towards that of the best move that followed it.

import {
  capWord,
  LifespanNetwork,
  LOOKUPS,
  TABLE,
  TOP_KNOWN_RANK,
  TUPLES,
} from '../../src/shared/ai/merge/search/lifespan'
import {
  countGaps,
  findGaps,
  lowerTransposed,
  mirrored,
  slidWord,
  upperTransposed,
} from '../../src/shared/ai/merge/board/packed'
import { fromLogOdds } from '../../src/shared/ai/merge/search/weights'
import type { Rng } from '../../src/shared/engine'

export interface LifespanStage {
  readonly moves: number
  readonly rate: number
  /** Slows each weight as its errors begin to cancel out (temporal coherence). It halves the speed. */
  readonly isCoherent?: boolean
  /** Before the stage, tiles of this rank and up take over what was learned about smaller ones. */
  readonly promoted?: number
}

const WEIGHTS = TUPLES * TABLE
/** A move this far ahead counts about a third as much as the next. */
const HORIZON = 1000
/** How much of a target comes from later in the game, and not from the next board alone (the λ of TD(λ)). */
const TRACE = 0.5
/** Keeps the steps finite where the network is all but certain. */
const LEAST_VARIANCE = 1e-3
/** Boards that were never met look good at first, so that they are tried. */
const FIRST_LOG_ODDS = 3
const MOST_MOVES = 12_000
/** A lost game is played again from its middle this often, so that most practice goes to the hard stretches. */
const RESTARTS = 6
/** After each game, short ones branch off it with runs of random moves, so that bad boards are known too. */
const DETOURS = { count: 3, moves: 120, lapsesPerThousand: 30, longestLapse: 12 }

export class LifespanLearner {
  /** The weights, and then for each the sum of its errors and of their sizes. A checkpoint keeps all of it. */
  readonly state = new Float32Array(3 * WEIGHTS).fill(FIRST_LOG_ODDS / LOOKUPS, 0, WEIGHTS)
  readonly network = new LifespanNetwork(this.state.subarray(0, WEIGHTS))
  private readonly errors = this.state.subarray(WEIGHTS)
  /** The two words of the board after each of the four slides. */
  private readonly slid = new Int32Array(8)
  /** For each move: the two words of the board after it, the best lifespan on offer, and whether that was taken. */
  private readonly boards = new Int32Array(2 * MOST_MOVES + 2)
  private readonly bestLifespans = new Float64Array(MOST_MOVES + 1)
  private readonly tookBest = new Uint8Array(MOST_MOVES + 1)

  /** Answers the mean length of the games that were played from the start. */
  train(stage: LifespanStage, rng: Rng): number {
    const { boards } = this
    if (stage.promoted) this.promote(stage.promoted)
    let [played, games, wholeMoves] = [0, 0, 0]
    for (; played < stage.moves; games++) {
      let start = Int32Array.of(1, 0)
      for (let restart = 0, length = Infinity; restart <= RESTARTS && length > 20; restart++) {
        length = this.playAndLearn(start, false, stage, rng)
        played += length
        if (restart === 0) wholeMoves += length
        const boardAt = (move: number): Int32Array<ArrayBuffer> => boards.slice(2 * move, 2 * move + 2)
        start = boardAt(length >> 1)
        const branches = Array.from({ length: DETOURS.count }, (_, i) => boardAt(rng.below(length >> (2 * i))))
        for (const branch of branches) played += this.playAndLearn(branch, true, stage, rng)
      }
    }
    return wholeMoves / games
  }

  private playAndLearn(start: Int32Array, isDetour: boolean, stage: LifespanStage, rng: Rng): number {
    const most = isDetour ? DETOURS.moves : MOST_MOVES
    this.boards.set(start)
    const length = this.play(most, isDetour, rng)
    this.learn(length, length === most ? this.bestLifespans[length]! : 0, stage)
    return length
  }

  private play(most: number, isDetour: boolean, rng: Rng): number {
    const { boards, slid, network } = this
    for (let move = 0, lapse = 0; move < most; move++) {
      let upper = boards[2 * move]!
      let lower = boards[2 * move + 1]!
      const above = countGaps(findGaps(upper))
      const draw = rng.below(10 * (above + countGaps(findGaps(lower))))
      const place = (draw / 10) | 0
      let gaps = findGaps(place < above ? upper : lower)
      for (let skip = place < above ? place : place - above; skip > 0; skip--) gaps &= gaps - 1
      const tile = (gaps & -gaps) << (draw % 10 === 0 ? 1 : 0)
      if (place < above) upper |= tile
      else lower |= tile

      slideAll(upper, lower, slid)
      let best = -1
      let bestLogOdds = -Infinity
      for (let at = 0; at < 8; at += 2) {
        if (slid[at] === upper && slid[at + 1] === lower) continue
        const logOdds = network.logOdds(capWord(slid[at]!), capWord(slid[at + 1]!))
        if (logOdds <= bestLogOdds) continue
        best = at
        bestLogOdds = logOdds
      }
      if (best < 0) return move

      if (lapse > 0) lapse--
      else if (isDetour && (move === 0 || rng.below(1000) < DETOURS.lapsesPerThousand))
        lapse = 1 + rng.below(1 + rng.below(DETOURS.longestLapse))
      let chosen = lapse > 0 ? 2 * rng.below(4) : best
      if (slid[chosen] === upper && slid[chosen + 1] === lower) chosen = best
      boards[2 * move + 2] = capWord(slid[chosen]!)
      boards[2 * move + 3] = capWord(slid[chosen + 1]!)
      this.bestLifespans[move + 1] = fromLogOdds(bestLogOdds)
      this.tookBest[move + 1] = chosen === best ? 1 : 0
    }
    return most
  }

  private learn(length: number, last: number, { rate, isCoherent }: LifespanStage): void {
    const { network, boards, errors } = this
    const { weights, places } = network
    for (let move = length, target = last; move >= 0; move--) {
      const lifespan = fromLogOdds(network.logOdds(boards[2 * move]!, boards[2 * move + 1]!))
      const error = (target - lifespan) / Math.sqrt(lifespan * (1 - lifespan) + LEAST_VARIANCE)
      const step = (rate * error) / LOOKUPS
      if (isCoherent) {
        const size = Math.abs(error) + 1e-20
        for (let i = 0; i < LOOKUPS; i++) {
          const place = places[i]!
          weights[place]! += (step * Math.abs((errors[2 * place]! += error))) / (errors[2 * place + 1]! += size)
        }
      } else for (let i = 0; i < LOOKUPS; i++) weights[places[i]!]! += step
      // What follows a random move says nothing about good play, so the trace is cut there.
      const ahead = this.tookBest[move] ? lifespan + TRACE * (target - lifespan) : this.bestLifespans[move]!
      target = ahead + (1 - ahead) / HORIZON
    }
  }

  /** A tuple with such a tile starts as the same tuple with its largest tiles halved, down to the first gap. */
  private promote(rank: number): void {
    const { weights } = this.network
    for (let cells = 0; cells < TABLE; cells++) {
      const ranks = [0, 4, 8, 12, 16].map((shift) => (cells >> shift) & 15)
      let gap = Math.max(...ranks)
      if (gap < rank || gap > TOP_KNOWN_RANK) continue
      while (ranks.includes(gap)) gap--
      const halved = ranks.reduce((sum, own, i) => sum | ((own > gap ? own - 1 : own) << (4 * i)), 0)
      for (let table = 0; table < WEIGHTS; table += TABLE) weights[table + cells] = weights[table + halved]!
    }
  }
}

function slideAll(upper: number, lower: number, into: Int32Array): void {
  const left = upperTransposed(upper, lower)
  const right = lowerTransposed(upper, lower)
  into[0] = slidWord(upper)
  into[1] = slidWord(lower)
  into[2] = mirrored(slidWord(mirrored(upper)))
  into[3] = mirrored(slidWord(mirrored(lower)))
  const leftUp = slidWord(left)
  const rightUp = slidWord(right)
  into[4] = upperTransposed(leftUp, rightUp)
  into[5] = lowerTransposed(leftUp, rightUp)
  const leftDown = mirrored(slidWord(mirrored(left)))
  const rightDown = mirrored(slidWord(mirrored(right)))
  into[6] = upperTransposed(leftDown, rightDown)
  into[7] = lowerTransposed(leftDown, rightDown)
}
