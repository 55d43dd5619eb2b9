// Puzzles from a reviewed game of 1024. A mistake becomes one if its position has a clear answer.

import { LEVELS, type Models } from '../../ai/merge'
import { faceHome } from '../../ai/merge/board/oriented'
import { Forecast } from '../../ai/merge/forecast'
import { LIFESPAN_COST } from '../../ai/merge/review'
import type { FoundMistake, ReviewedGame } from '../../ai/merge/verdict'
import { mean } from '../../base/sums'
import type { Direction } from '../../engine'
import { answerLead, choosePuzzles, clearAnswers, type Mining, type Mistake, tallyMistakes } from '../mining'
import type { Puzzle } from '../study'

/** A slide is wrong if it costs this much chance; or, where there is little left, this share and at least the floor. */
const WRONG = { points: 0.04, share: 0.25, floor: 0.015 }
/** The answers lead by this share of that, both in the review and in playouts. */
const GAP = 0.75
const MOST_ANSWERS = 2
export const PLAYOUTS = 128
/** Apart from the batches with which the review confirmed the mistake. */
const BATCH = 100
const EPISODE = 3
/** Two mistakes of one kind show one idea if they are this few turns apart, or this share of their cells is the same. */
const TWINS = { turns: 25, cells: 0.5 }

export const FATAL_KINDS: readonly string[] = ['ends-game', 'dead-end']

/** The chance after each slide, by short playouts. It is not for a mistake that the lifespan found. */
export function playOutSlides(
  { view, verdict: { hint } }: FoundMistake,
  { people }: Models,
  { count, batch } = { count: PLAYOUTS, batch: BATCH },
): Map<Direction, number> {
  const forecast = new Forecast(faceHome(view, hint.home), people, hint.level)
  const average = (slide: number): number => mean(forecast.playOut(slide, count, batch))
  return new Map(forecast.legal.map((slide) => [forecast.oriented.directions[slide]!, average(slide)]))
}

function findAnswers(found: FoundMistake, models: Models): Direction[] {
  const { move, mistake, scores, isByLifespan } = found.verdict
  const scored = Object.entries(scores!) as [Direction, number][]
  const best = Math.max(...scored.map(([, score]) => score))
  const wrong = isByLifespan
    ? (best * LIFESPAN_COST) / 2
    : Math.min(WRONG.points, Math.max(WRONG.floor, WRONG.share * best))
  const losses = new Map(scored.map(([direction, score]) => [direction, best - score]))
  const answers = clearAnswers(losses, wrong, GAP * wrong)
  const { better } = mistake!
  const isFit = answers.includes(better) && !answers.includes(move) && answers.length <= MOST_ANSWERS
  const isClear = isFit && (isByLifespan || answerLead(answers, playOutSlides(found, models)) >= GAP * wrong)
  return isClear ? [...new Set([better, ...answers])] : []
}

function areTwins(a: FoundMistake, b: FoundMistake): boolean {
  const others = b.view.board.flat()
  const same = a.view.board.flat().filter((tile, cell) => tile > 0 && tile === others[cell]).length
  const isNear = Math.abs(a.turn - b.turn) <= TWINS.turns || same >= TWINS.cells * others.length
  return isNear && a.verdict.mistake!.reason.kind === b.verdict.mistake!.reason.kind
}

export function* mineMergeGame({ level, moves, mistakes }: ReviewedGame, models: Models): Mining {
  const taken: FoundMistake[] = []
  const candidates = mistakes.map((found): Mistake => {
    const { turn, view, verdict } = found
    const { kind } = verdict.mistake!.reason
    const puzzle = (): Puzzle | undefined => {
      const answers = taken.some((other) => areTwins(found, other)) ? [] : findAnswers(found, models)
      if (answers.length === 0) return undefined
      taken.push(found)
      const position = { board: view.board.map((row) => [...row]) }
      return { turn, rules: view.rules, position, kind, answers, played: verdict.move }
    }
    return { turn, kind, cost: verdict.mistake!.severity, isFatal: FATAL_KINDS.includes(kind), puzzle }
  })
  const figures: Record<string, number> = level ? { level: LEVELS.indexOf(level) } : {}
  return { moves, mistakes: tallyMistakes(candidates), figures, puzzles: yield* choosePuzzles(candidates, EPISODE) }
}
