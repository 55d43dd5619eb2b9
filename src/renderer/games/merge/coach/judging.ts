// Has the worker judge a game, a few moves at a time and the newest first. The ending card, the review panel and Learn
// all take their verdicts from the same `Judging`, so a game is gone through only once.

import type {
  ChartedSlide,
  Level,
  MergeView,
  PlayedSlide,
  ReviewedGame,
  SlideVerdict,
} from '../../../../shared/ai/merge'
import { REMEMBERED_MOVES } from '../../../../shared/ai/merge/board/home'
import { MOVES_FOR_LEVEL } from '../../../../shared/ai/merge/people/levels'
import { findMilestones, summarizeReview } from '../../../../shared/ai/merge/verdict'
import { type Direction, type History, isStuck } from '../../../../shared/engine'
import { type Game, isFromSeed } from '../../../../shared/save/game'
import { getChosenLevel, getEstimatedLevel } from '../level'
import { ask, collectMoves } from './ask-coach'
import type { GamePart } from './worker'

/** Few enough that a hint never waits long behind them. */
const MOVES_A_STEP = 40
/** A review holds every board. This many cells are 100,000 moves on 4×4, which is more than any game there can have. */
const MOST_CELLS = 1_600_000
/** A game's verdicts are kept this long after they were last asked for. */
const KEEP_MS = 20_000

export class Judging {
  /** The turn of the first move, which is 0 unless the game is too long. */
  readonly from: number
  readonly moves: readonly PlayedSlide[]
  readonly isLost: boolean
  /** The level that the moves show, and the one that they are judged at. */
  readonly estimated: Level
  readonly level: Level
  /** Those of the last moves so far, in the order of play. */
  readonly verdicts: SlideVerdict[] = []
  readonly #milestones: readonly MergeView[]
  #step: Promise<void> | undefined

  constructor(from: number, moves: readonly PlayedSlide[], isLost: boolean, estimated: Level) {
    const chosen = getChosenLevel()
    this.from = from
    this.moves = moves
    this.isLost = isLost
    this.estimated = estimated
    this.level = chosen === 'estimated' ? estimated : chosen
    this.#milestones = findMilestones(moves)
  }

  /** How many of the first moves have no verdict yet. */
  get left(): number {
    return this.moves.length - this.verdicts.length
  }

  /** Judges a few more moves. Those who call it at the same time share one step. */
  step(count = MOVES_A_STEP): Promise<void> {
    return (this.#step ??= ask((coach) => coach.judge(this.#slice(Math.max(0, this.left - count), this.left)))
      .then((verdicts) => void this.verdicts.unshift(...verdicts))
      .finally(() => (this.#step = undefined)))
  }

  /** The graph of the last moves, which comes sooner than their verdicts. */
  chartEnd(count: number): Promise<ChartedSlide[]> {
    const { length } = this.moves
    return ask((coach) => coach.chart(this.#slice(Math.max(0, length - count), length)))
  }

  /** The verdict that a slide would get, if the player had made it at this move. */
  async judgeInstead(at: number, move: Direction): Promise<SlideVerdict> {
    const part = this.#slice(at, at + 1)
    const moves = part.moves.with(-1, { view: this.moves[at]!.view, move })
    return (await ask((coach) => coach.judge({ ...part, moves })))[0]!
  }

  listEarlier(at: number): readonly PlayedSlide[] {
    return this.moves.slice(Math.max(0, at - REMEMBERED_MOVES), at)
  }

  /** For Learn: the moves from this one on, which must have been judged. */
  summarize(first: number): ReviewedGame {
    return summarizeReview(
      this.moves.slice(first),
      this.verdicts.slice(first - this.left),
      this.estimated,
      this.from + first,
    )
  }

  #slice(from: number, to: number): GamePart {
    const earlier = this.listEarlier(from)
    const moves = [...earlier, ...this.moves.slice(from, to)]
    return { level: this.level, milestones: this.#milestones, moves, lead: earlier.length }
  }
}

async function startJudging(game: Game<'1024'>, history: History<'1024'>): Promise<Judging> {
  const { size } = history.start.rules
  const from = Math.max(0, history.cursor - Math.floor(MOST_CELLS / size ** 2))
  const moves = await collectMoves(history, from, game)
  const isLost = isStuck(history.state.board)
  // A whole game on 4×4 without hints shows the level by itself. Any other starts from what is known of the player.
  const onlyRises = game.help.includes('hint')
  const assumed = size === 4 && isFromSeed(game) && !onlyRises ? undefined : getEstimatedLevel()
  const own = moves.slice(0, moves.findLastIndex(({ isAutoplayed }) => !isAutoplayed) + 2)
  const estimated = await ask((coach) => coach.estimate(own.slice(-MOVES_FOR_LEVEL), { assumed, isLost, onlyRises }))
  return new Judging(from, moves, isLost, estimated)
}

let kept: { key: string; judging: Promise<Judging>; timer: ReturnType<typeof setTimeout> } | undefined

export function getJudging(game: Game<'1024'>, history: History<'1024'>): Promise<Judging> {
  const key = [game.id, getChosenLevel(), history.cursor, game.history.log].join()
  const judging = kept?.key === key ? kept.judging : startJudging(game, history)
  clearTimeout(kept?.timer)
  kept = { key, judging, timer: setTimeout(() => (kept = undefined), KEEP_MS) }
  judging.catch(() => (kept = undefined))
  return judging
}
