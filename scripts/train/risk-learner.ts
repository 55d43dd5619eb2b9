// Temporal-difference learning of the risk of losing. The network plays a game one move deep, and then, from the last
// board back to the first, each board's risk is pulled towards that of the best move that followed it.

import { addTile, type Grid } from '../../src/shared/ai/merge/board/grid'
import { BLOCKED, type RowTable, rowTableFor } from '../../src/shared/ai/merge/board/row-table'
import { GOAL_RANK, LOOKUPS, type RiskNetwork } from '../../src/shared/ai/merge/search/risk'
import { DIRECTIONS, type MergeRules, type Rng } from '../../src/shared/engine'

export interface RiskStage {
  readonly moves: number
  /** A loss this many moves ahead counts about a third as much as one now. */
  readonly horizon: number
  readonly rate: number
  readonly largerPercent: number
}

/** How much of a target comes from later in the game rather than from the next board alone (the λ of TD(λ)). */
const TRACE = 0.5
/** Keeps the steps finite where the network is all but certain. */
const LEAST_VARIANCE = 1e-4
/** In a thousand moves, how many begin a run of random ones. Each game draws one, so trouble of every depth is met. */
const LAPSE_RATES = [0, 5, 20, 50]
const LONGEST_LAPSE = 30
/** No game is longer: each move adds to the board's sum, which cannot pass a full board of half-goal tiles. */
const MOST_MOVES = 25 * 512

export class RiskLearner {
  private readonly network: RiskNetwork
  private readonly rules: MergeRules
  private readonly rng: Rng
  private readonly rows: RowTable
  private readonly grid: Grid
  private readonly slid: Grid[]
  private readonly legal = new Uint8Array(DIRECTIONS.length)
  /** For each move of the game: the board after the slide, the least risk on offer, and whether that was taken. */
  private readonly boards: Grid[]
  private readonly bestRisks = new Float64Array(MOST_MOVES)
  private readonly tookBest = new Uint8Array(MOST_MOVES)

  constructor(network: RiskNetwork, rules: MergeRules, rng: Rng) {
    const blank = (): Grid => new Uint8Array(rules.size * rules.size)
    this.network = network
    this.rules = rules
    this.rng = rng
    this.rows = rowTableFor(rules.size, GOAL_RANK)
    this.grid = blank()
    this.slid = DIRECTIONS.map(blank)
    this.boards = Array.from({ length: MOST_MOVES }, blank)
  }

  /** Answers the share won of the games that were played without lapses. */
  train(stage: RiskStage): number {
    let cleanGames = 0
    let cleanWins = 0
    for (let played = 0; played < stage.moves;) {
      const lapseRate = LAPSE_RATES[this.rng.below(LAPSE_RATES.length)]!
      const { moves, won } = this.play(stage.largerPercent, lapseRate)
      this.learn(moves, won, stage)
      played += moves
      if (lapseRate === 0) cleanGames++
      if (lapseRate === 0 && won) cleanWins++
    }
    return cleanWins / cleanGames
  }

  private play(largerPercent: number, lapseRate: number): { moves: number; won: boolean } {
    const { grid, slid, legal, rng } = this
    const tiles = { newRank: 1, largerShare: largerPercent / 100 }
    grid.fill(0)
    addTile(grid, tiles, rng)
    for (let moves = 0, lapse = 0; ; moves++) {
      addTile(grid, tiles, rng)
      const mayPass = this.rules.blockedMoveAddsTile && grid.includes(0)
      let choices = 0
      let best = 0
      let bestRisk = Infinity
      for (let direction = 0; direction < slid.length; direction++) {
        const top = this.rows.slide(grid, direction, slid[direction]!)
        if (top >= GOAL_RANK) return { moves, won: true }
        if (top === BLOCKED && !mayPass) continue
        legal[choices++] = direction
        const risk = this.network.risk(slid[direction]!)
        if (risk < bestRisk) best = direction
        bestRisk = Math.min(bestRisk, risk)
      }
      if (choices === 0) return { moves, won: false }

      if (lapse > 0) lapse--
      else if (rng.below(1000) < lapseRate) lapse = 1 + rng.below(1 + rng.below(LONGEST_LAPSE))
      const chosen = lapse > 0 ? legal[rng.below(choices)]! : best
      this.bestRisks[moves] = bestRisk
      this.tookBest[moves] = Number(chosen === best)
      this.boards[moves]!.set(slid[chosen]!)
      grid.set(slid[chosen]!)
    }
  }

  private learn(moves: number, won: boolean, { horizon, rate }: RiskStage): void {
    const { network } = this
    let target = won ? 0 : 1
    for (let move = moves - 1; move >= 0; move--) {
      const board = this.boards[move]!
      const risk = network.risk(board)
      // Dividing by the spread keeps the network learning where risks are small, which is most of a good game.
      const step = ((rate / LOOKUPS) * (target - risk)) / Math.sqrt(risk * (1 - risk) + LEAST_VARIANCE)
      network.nudge(board, step)
      // What follows a lapse says nothing about good play, so the trace is cut there.
      const trace = this.tookBest[move]! * TRACE
      target = (trace * target + (1 - trace) * this.bestRisks[move]!) * (1 - 1 / horizon)
    }
  }
}
