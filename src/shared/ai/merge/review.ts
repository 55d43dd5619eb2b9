// Judges the moves of one game, in any order. A move is judged by what it did to the chance of a person of the player's
// level or, on a large board, to the board's lifespan. The better move is always the one that a hint would have shown.

import type { Direction } from '../../engine'
import type { MergeView } from './board/grid'
import { orientBoard, orientMove, type PlayedSlide } from './board/oriented'
import { Forecast } from './forecast'
import { hintFrom, type Models } from './hint'
import type { Level } from './people/levels'
import { countLinks } from './people/links'
import { Person, SlideOptions } from './people/person'
import { Surveys } from './people/survey'
import { reasonAgainst } from './reasons'
import { type ChartedSlide, findMilestones, type SlideVerdict } from './verdict'

/** A mistake costs this much chance; or, where there is little left, this share of it and at least the floor. */
const COST = { points: 0.06, share: 0.35, floor: 0.02 }
/** Or it costs this share of the board's lifespan. Strong players lose smaller shares often, as a matter of style. */
export const LIFESPAN_COST = 0.06
/** Below this chance a level's network tells little, so the lifespan can find a mistake too. */
const SLIM_CHANCE = 0.1
/** A slide that is certain to lose is a mistake if another had this chance. */
const LEAST_HOPE = 0.001
/** Playouts must confirm this share of the least cost, and by this many standard errors. */
const CONFIRMED = { share: 0.7, errors: 2.5 }
const BATCH = 64
const MOST_BATCHES = 5
/** For each slide of a crowded board in a surveyed game. */
const PLAYOUTS = 32

/** An estimate is too rough to blame a move on, so the two slides are played out until the matter is clear. */
function isConfirmed(forecast: Forecast, played: number, better: number, cost: number): boolean {
  let [sum, squares] = [0, 0]
  for (let batch = 1; batch <= MOST_BATCHES; batch++) {
    const worse = forecast.playOut(played, BATCH, batch)
    forecast.playOut(better, BATCH, batch).forEach((outcome, i) => {
      sum += outcome - worse[i]!
      squares += (outcome - worse[i]!) ** 2
    })
    const count = batch * BATCH
    const mean = sum / count
    const error = Math.sqrt(Math.max(0, squares / count - mean * mean) / count)
    if (mean >= CONFIRMED.share * cost && mean > CONFIRMED.errors * error) return true
    if (mean + error < CONFIRMED.share * cost) return false
  }
  return false
}

function costsChance(forecast: Forecast, chances: readonly number[], played: number, better: number): boolean {
  const best = chances[better]!
  const cost = Math.min(COST.points, Math.max(COST.floor, COST.share * best))
  if (chances[played] === 0 && best >= LEAST_HOPE) return true
  return best - chances[played]! >= cost && isConfirmed(forecast, played, better, cost)
}

function costsLifespan({ lifespans }: Forecast, played: number, better: number): boolean {
  return lifespans[played]! < (1 - LIFESPAN_COST) * lifespans[better]!
}

/** The scores by which the slide is a mistake. Null if it is none. */
function findMistake(
  forecast: Forecast,
  chances: readonly number[],
  played: number,
  better: number,
): readonly number[] | null {
  const { method } = forecast
  if (method !== 'lifespan' && costsChance(forecast, chances, played, better)) return chances
  const isSlim =
    method === 'level' && chances[better]! < SLIM_CHANCE && chances[played]! < (1 - COST.share) * chances[better]!
  return (method === 'lifespan' || isSlim) && costsLifespan(forecast, played, better) ? forecast.lifespans : null
}

function chartSlide(forecast: Forecast, chances: readonly number[]): ChartedSlide {
  const { isCalibrated, target, beside, oriented } = forecast
  const leg = beside === null ? target : target * (countLinks(oriented.grid) + 1)
  return { outlook: forecast.averageChance(chances), isCalibrated, target, beside, leg }
}

export class SlideJudge {
  private readonly level: Level
  private readonly models: Models
  private readonly surveys: Surveys

  /** `milestones` are those of the whole game, from `findMilestones`. */
  constructor(level: Level, milestones: readonly MergeView[], models: Models) {
    this.level = level
    this.models = models
    this.surveys = new Surveys(milestones.map((view) => orientBoard(view)))
  }

  /** Quicker than `judge`. `moves` may be a part of the game. */
  chart(moves: readonly PlayedSlide[], at: number): ChartedSlide {
    const forecast = this.forecast(moves, at)
    return chartSlide(forecast, forecast.findChances())
  }

  judge(moves: readonly PlayedSlide[], at: number): SlideVerdict {
    const { move, isAutoplayed = false } = moves[at]!
    const forecast = this.forecast(moves, at)
    const { oriented, legal } = forecast
    const chances = forecast.findChances(forecast.isRoomy || isAutoplayed ? 0 : PLAYOUTS)
    const hint = hintFrom(forecast, this.models.network, chances)
    const unjudged: SlideVerdict = {
      ...chartSlide(forecast, chances),
      move,
      isAutoplayed,
      hint,
      expected: this.predictMove(forecast),
      chances: null,
      quality: null,
      mistake: null,
      fault: null,
      scores: null,
      isByLifespan: false,
    }
    const played = forecast.toSlide(move)
    if (isAutoplayed || !legal.includes(played)) return unjudged

    const better = hint.ranking[0]!.direction
    const best = forecast.toSlide(better)
    const found = played === best ? null : findMistake(forecast, chances, played, best)
    const isSound = played === best || (!found && hint.asGood.includes(move))
    const fault = isSound ? null : reasonAgainst(oriented, move, better, unjudged.target)
    const scores = forecast.method === 'lifespan' ? forecast.lifespans : chances
    const worst = Math.min(...legal.map((slide) => scores[slide]!))
    return {
      ...unjudged,
      chances: { played: chances[played]!, hint: chances[best]! },
      fault,
      ...(scores[best]! > worst && {
        quality: Math.min(1, scores[played]! / scores[best]!),
        worstQuality: worst / scores[best]!,
      }),
      ...(found && {
        mistake: { severity: scores[best]! - scores[played]!, better, reason: fault! },
        scores: Object.fromEntries(legal.map((slide) => [oriented.directions[slide], found[slide]])),
        isByLifespan: found !== chances,
      }),
    }
  }

  private forecast(moves: readonly PlayedSlide[], at: number): Forecast {
    return new Forecast(orientMove(moves, at), this.models.people, this.level, this.surveys)
  }

  private predictMove({ oriented: { position, grid, directions } }: Forecast): Direction | null {
    const options = new SlideOptions(position.size)
    const canMove = new Person(this.models.people.fitted, position).weigh(grid, position.topRank, options)
    return canMove ? directions[options.shares.indexOf(Math.max(...options.shares))]! : null
  }
}

/** The verdict on every move of a game. */
export function reviewGame(moves: readonly PlayedSlide[], level: Level, models: Models): SlideVerdict[] {
  const judge = new SlideJudge(level, findMilestones(moves), models)
  return moves.map((_, at) => judge.judge(moves, at))
}
