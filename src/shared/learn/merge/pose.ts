// A stored puzzle of 1024, as an exercise. The coach's thread works out a reply to each slide, and the page rules by them.

import { FIRST_LEVEL, type Models, type SlideReason } from '../../ai/merge'
import { findLine } from '../../ai/merge/line'
import { orientBoard } from '../../ai/merge/board/oriented'
import { reasonAgainst } from '../../ai/merge/reasons'
import {
  type Board,
  type Direction,
  DIRECTIONS,
  mergeMode,
  ACTION_BY_DIRECTION,
  seedRandom,
  startMergeAt,
} from '../../engine'
import { type Puzzle, puzzleState } from '../study'
import type { Replies } from './replies'

const WAYS = 8
/** A board's three reflections, which between them give all its turns. */
const FLIPS: readonly { board(board: Board): Board; moves: Partial<Record<Direction, Direction>> }[] = [
  { board: (board) => board.map((row) => row.toReversed()), moves: { left: 'right', right: 'left' } },
  { board: (board) => board.toReversed(), moves: { up: 'down', down: 'up' } },
  {
    board: (board) => board.map((row, r) => row.map((_, c) => board[c]![r]!)),
    moves: { left: 'up', up: 'left', right: 'down', down: 'right' },
  },
]

/** `way` is one of the board's eight symmetries, and 0 leaves it as it was. */
export function repliesTo(puzzle: Puzzle, way: number, models: Models): Replies | undefined {
  const flips = FLIPS.filter((_, bit) => (way % WAYS) & (1 << bit))
  const turned = (move: string): Direction | undefined => {
    const direction = DIRECTIONS.find((known) => known === move)
    return direction && flips.reduce((now, { moves }) => moves[now] ?? now, direction)
  }
  const { rules, board: stored } = puzzleState('1024', puzzle)
  const board = flips.reduce((now, flip) => flip.board(now), stored)
  const view = { rules, board }
  const answers = puzzle.answers.flatMap((answer) => turned(answer) ?? [])
  const standIn = startMergeAt(rules, board, seedRandom(0))
  const legal = DIRECTIONS.filter(
    (direction) => mergeMode.step(standIn, ACTION_BY_DIRECTION[direction]).state !== standIn,
  )
  const [best] = answers
  const played = turned(puzzle.played)
  if (!best || !played || !legal.includes(best) || !legal.includes(played)) return undefined

  const oriented = orientBoard(view)
  const lines = legal.map((move) => findLine(view, move, { level: FIRST_LEVEL }, models))
  const explain = (move: Direction): SlideReason =>
    answers.includes(move)
      ? reasonAgainst(oriented, played, move, rules.goal)
      : reasonAgainst(oriented, move, best, rules.goal)
  return {
    start: { ...standIn, random: seedRandom(lines[0]!.seed) },
    isTurned: flips.length > 0,
    answers,
    played,
    to: Object.fromEntries(legal.map((move, at) => [move, { reason: explain(move), line: lines[at]!.moves.slice(1) }])),
  }
}
