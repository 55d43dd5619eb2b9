// Puzzles from a game of 1024. The review finds the mistakes, and playouts of every slide must agree with its chances.

import {
  estimateLevel,
  type Level,
  LEVELS,
  type Models,
  type PlayedSlide,
  seemsLost,
  SlideReview,
  type SlideVerdict,
} from '../../ai/merge'
import { orientBoard } from '../../ai/merge/board/oriented'
import { Forecast } from '../../ai/merge/people/forecast'
import type { Direction } from '../../engine'
import { answerLead, choosePuzzles, clearAnswers, type Mining, type Mistake, tallyMistakes } from '../mining'
import type { Puzzle } from '../study'

/** A slide is wrong if it costs this much chance; or, where there is little left, this share and at least the floor. */
const WRONG = { points: 0.04, share: 0.25, floor: 0.015 }
/** The answers lead by this share of that, both in the review's chances and in playouts. */
const GAP = 0.75
const MOST_ANSWERS = 2
export const PLAYOUTS = 128
/** Apart from the batches with which the review confirmed the mistake. */
const BATCH = 100
const EPISODE = 3
/** Of a longer game, the end is studied. */
const MOST_MOVES = 2000

export const FATAL_KINDS: readonly string[] = ['ends-game', 'dead-end']

/** The chance after each slide from a game's move, by playouts. */
export function playedOut(
  moves: readonly PlayedSlide[],
  at: number,
  level: Level,
  { people }: Models,
  { count, batch } = { count: PLAYOUTS, batch: BATCH },
): Map<Direction, number> {
  const forecast = new Forecast(orientBoard(moves[at]!.view, moves.slice(0, at)), people, level)
  const meanOf = (slide: number): number => forecast.playOut(slide, count, batch).reduce((a, b) => a + b) / count
  return new Map(forecast.legal.map((slide) => [forecast.oriented.directions[slide]!, meanOf(slide)]))
}

function answersTo({ hint, move, mistake }: SlideVerdict, playOut: () => Map<Direction, number>): Direction[] {
  const best = Math.max(...hint.ranking.map(({ chance }) => chance ?? 1))
  const wrong = Math.min(WRONG.points, Math.max(WRONG.floor, WRONG.share * best))
  const losses = new Map(hint.ranking.map(({ direction, chance }) => [direction, best - (chance ?? 1)]))
  const answers = clearAnswers(losses, wrong, GAP * wrong)
  const { better } = mistake!
  const isFit = answers.includes(better) && !answers.includes(move) && answers.length <= MOST_ANSWERS
  return isFit && answerLead(answers, playOut()) >= GAP * wrong ? [...new Set([better, ...answers])] : []
}

export function* mineMergeGame(all: readonly PlayedSlide[], models: Models): Mining {
  const moves = all.slice(-MOST_MOVES)
  const level = estimateLevel(moves, models.people, { isLost: seemsLost(moves) })
  yield
  const review = new SlideReview(moves, level, models)
  const slips: Mistake[] = []
  for (const [at, { view, move }] of moves.entries()) {
    yield
    const verdict = review.judge(at)
    if (!verdict.mistake) continue
    const { reason, severity } = verdict.mistake
    const [turn, { kind }] = [at + all.length - moves.length, reason]
    const puzzle = (): Puzzle | undefined => {
      const answers = answersTo(verdict, () => playedOut(moves, at, level, models))
      const position = { board: view.board.map((row) => [...row]) }
      return answers.length > 0 ? { turn, rules: view.rules, position, kind, answers, played: move } : undefined
    }
    slips.push({ turn, kind, cost: severity, isFatal: FATAL_KINDS.includes(kind), puzzle })
  }
  // Only 4×4 games tell of a level.
  const figures: Record<string, number> = moves[0]?.view.rules.size === 4 ? { level: LEVELS.indexOf(level) } : {}
  return { moves: moves.length, mistakes: tallyMistakes(slips), figures, puzzles: yield* choosePuzzles(slips, EPISODE) }
}
