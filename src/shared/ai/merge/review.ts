// The review of one game. Its chart comes first and quickly; then each move is judged by what it did to the chance of
// a person of the player's level. The better move is always the one that a hint would have shown.

import type { Direction } from '../../engine'
import type { Verdict } from '../verdict'
import { rankToTile } from './board/grid'
import { type Hint, hintFrom, type Models } from './hint'
import { type Line, lineAfter } from './line'
import { Forecast } from './people/forecast'
import type { Level } from './people/levels'
import { SlideOptions, Person } from './people/person'
import { type PlayedSlide, type OrientedBoard, sightingsOf } from './board/oriented'
import type { Survey } from './people/survey'
import { reasonAgainst, type SlideReason } from './reasons'

export interface ChartedSlide {
  /** The chance before the move that a person of this level makes the target. */
  readonly outlook: number
  readonly target: number
  /** The slide that a person is likeliest to play, knowing only the moves before. Null on a stuck board. */
  readonly expected: Direction | null
}

export interface SlideVerdict extends ChartedSlide, Verdict<Direction, SlideReason> {
  readonly move: Direction
  /** Every direction, with the very chances that the move is judged by. */
  readonly hint: Hint
  /** The chance after the move, and after the hint. Null for a move that the rules do not allow. */
  readonly chances: { readonly played: number; readonly hint: number } | null
}

/** A mistake costs this much chance; or, where there is little left, this share of it and at least the floor. */
const COST = { points: 0.06, share: 0.35, floor: 0.02 }
/** A slide that is certain to lose is a mistake if another had this chance. */
const LEAST_HOPE = 0.001
/** Playouts must bear out this share of the least cost, and by this many standard errors. */
const BORNE_OUT = { share: 0.7, errors: 2.5 }
const BATCH = 64
const MOST_BATCHES = 5
/** For each slide of a crowded board, where there is no network. */
const PLAYOUTS = 32

function leastCost(best: number): number {
  return Math.min(COST.points, Math.max(COST.floor, COST.share * best))
}

/** An estimate is too rough to accuse anyone on, so the two slides are played out until the matter is clear. */
function isBorneOut(forecast: Forecast, played: Direction, better: Direction, cost: number): boolean {
  let [sum, squares] = [0, 0]
  for (let batch = 1; batch <= MOST_BATCHES; batch++) {
    const worse = forecast.playOut(forecast.slideOf(played), BATCH, batch)
    forecast.playOut(forecast.slideOf(better), BATCH, batch).forEach((outcome, i) => {
      sum += outcome - worse[i]!
      squares += (outcome - worse[i]!) ** 2
    })
    const count = batch * BATCH
    const mean = sum / count
    const error = Math.sqrt(Math.max(0, squares / count - mean * mean) / count)
    if (mean >= BORNE_OUT.share * cost && mean > BORNE_OUT.errors * error) return true
    if (mean + error < BORNE_OUT.share * cost) return false
  }
  return false
}

export class SlideReview {
  readonly level: Level
  readonly chart: readonly ChartedSlide[]
  private readonly moves: readonly PlayedSlide[]
  private readonly models: Models
  private readonly sightings: readonly OrientedBoard[]
  private readonly surveys: Survey[] = []
  /** For each move, the chance after each slide, before any playout. */
  private readonly estimates: number[][] = []

  constructor(moves: readonly PlayedSlide[], level: Level, models: Models) {
    this.moves = moves
    this.level = level
    this.models = models
    this.sightings = sightingsOf(moves)
    this.chart = this.sightings.map(({ position, grid, directions }, at) => {
      const forecast = this.forecastAt(at)
      const choices = new SlideOptions(position.size)
      const canMove = new Person(models.people.fitted, position).weigh(grid, position.topRank, choices)
      return {
        outlook: forecast.outlookOf((this.estimates[at] = forecast.chances(0))),
        target: rankToTile(forecast.target, position),
        expected: canMove ? directions[choices.shares.indexOf(Math.max(...choices.shares))]! : null,
      }
    })
  }

  /** The verdict on a move of the game, or on another slide tried in its place. */
  judge(at: number, move: Direction = this.moves[at]!.move): SlideVerdict {
    const forecast = this.forecastAt(at)
    const chances = forecast.isLearned || forecast.isRoomy ? this.estimates[at]! : forecast.chances(PLAYOUTS)
    const hint = hintFrom(forecast, this.models.network, chances)
    const charted = { ...this.chart[at]!, outlook: forecast.outlookOf(chances), move, hint }
    const better = hint.ranking[0]?.direction
    if (!better || !forecast.legal.includes(forecast.slideOf(move))) {
      return { ...charted, chances: null, quality: null, mistake: null }
    }
    const [played, best] = [chances[forecast.slideOf(move)]!, chances[forecast.slideOf(better)]!]
    const worst = Math.min(...forecast.legal.map((slide) => chances[slide]!))
    const judged = { ...charted, chances: { played, hint: best } }
    if (best <= worst) return { ...judged, quality: null, mistake: null }

    const severity = best - played
    const cost = leastCost(best)
    const isMistake =
      (played === 0 && best >= LEAST_HOPE) || (severity >= cost && isBorneOut(forecast, move, better, cost))
    const mistake = isMistake
      ? { severity, better, reason: reasonAgainst(forecast.oriented, move, better, charted.target) }
      : null
    return { ...judged, quality: Math.min(1, played / best), worstQuality: worst / best, mistake }
  }

  /** The slide, and the hints that would follow it. */
  lineAt(at: number, first: Direction): Line {
    const asker = { level: this.level, earlier: this.moves.slice(0, at) }
    return lineAfter(this.moves[at]!.view, first, asker, this.models)
  }

  judgeAll(turns: readonly number[] = [...this.moves.keys()]): SlideVerdict[] {
    return turns.map((at) => this.judge(at))
  }

  private forecastAt(at: number): Forecast {
    return new Forecast(this.sightings[at]!, this.models.people, this.level, this.surveys)
  }
}
