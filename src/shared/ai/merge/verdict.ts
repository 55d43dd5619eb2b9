// What a review says of each move. This file loads no search, so the page can use it.

import { type Direction, largestTile } from '../../engine'
import { findWorstMoves, type Verdict } from '../verdict'
import type { MergeView } from './board/grid'
import type { PlayedSlide } from './board/oriented'
import type { Hint } from './hint'
import type { Level } from './people/levels'
import type { SlideReason } from './reasons'

/** A point of the graph. */
export interface ChartedSlide {
  /** The chance before the move that a person of this level makes the target. */
  readonly outlook: number
  /** False where the outlook shows only how the game rises and falls, and must not be given as a number. */
  readonly isCalibrated: boolean
  readonly target: number
  readonly beside: number | null
  /** What the large tiles will add up to. It tells one link from the next, whose target is the same tile. */
  readonly leg: number
}

export interface SlideVerdict extends ChartedSlide, Verdict<Direction, SlideReason> {
  readonly move: Direction
  readonly isAutoplayed: boolean
  /** The slide that a person is likeliest to play, knowing only the moves before. Null on a stuck board. */
  readonly expected: Direction | null
  readonly hint: Hint
  /** The chance after the move, and after the hint. Null for autoplay's move, and for one that the rules do not allow. */
  readonly chances: { readonly played: number; readonly hint: number } | null
  /** What the move does worse than the hint, even if that is too little for a mistake. Null if it is as good. */
  readonly fault: SlideReason | null
  /** For a mistake: how good each legal slide is, in the measure that it was found by. */
  readonly scores: Partial<Record<Direction, number>> | null
  /** Whether the lifespan is that measure, and not the chance. */
  readonly isByLifespan: boolean
}

/** The first board with each largest tile. A judge that is shown a game in parts needs these of the whole. */
export function findMilestones(moves: readonly PlayedSlide[]): MergeView[] {
  const firsts = new Map<number, MergeView>()
  for (const { view } of moves) {
    const tile = largestTile(view.board)
    if (!firsts.has(tile)) firsts.set(tile, view)
  }
  return [...firsts.values()]
}

/** Mistakes this few moves apart are one episode. */
const EPISODE = 10
/** Strong players hurry until they hold this many times the smaller new tile: 512 or 2048 in a game of 2048. */
const HURRIES_UNTIL: Partial<Record<Level, number>> = { expert: 256, master: 1024 }

/**
 * The mistakes that a review lists. The one that its story has `named` is always among them, and those of a stage that the
 * level hurries through only fill places left over.
 */
export function listMistakes(
  moves: readonly PlayedSlide[],
  verdicts: readonly SlideVerdict[],
  level: Level,
  named?: number,
): number[] {
  const weighed = verdicts.map((verdict, at) =>
    at === named && verdict.mistake ? { ...verdict, mistake: { ...verdict.mistake, severity: Infinity } } : verdict,
  )
  return findWorstMoves(weighed, EPISODE, (at) => {
    const { board, rules } = moves[at]!.view
    return at !== named && largestTile(board) < (HURRIES_UNTIL[level] ?? 0) * rules.smallest
  })
}

export interface FoundMistake {
  readonly turn: number
  readonly view: MergeView
  readonly verdict: SlideVerdict
}

/** What Learn needs of a review. */
export interface ReviewedGame {
  /** The level that the player's moves show. Null where they show none, as on other sizes than 4×4. */
  readonly level: Level | null
  /** How many moves were judged. */
  readonly moves: number
  readonly mistakes: readonly FoundMistake[]
}

/** `from` is the turn of the first move. Autoplay's moves are left out. */
export function summarizeReview(
  moves: readonly PlayedSlide[],
  verdicts: readonly SlideVerdict[],
  level: Level,
  from = 0,
): ReviewedGame {
  return {
    level: moves[0]?.view.rules.size === 4 ? level : null,
    moves: verdicts.filter(({ isAutoplayed }) => !isAutoplayed).length,
    mistakes: verdicts.flatMap((verdict, at) =>
      verdict.mistake ? [{ turn: from + at, view: moves[at]!.view, verdict }] : [],
    ),
  }
}
