// One line of `--ask`: a board to advise on, or a game to review.

import * as v from 'valibot'
import type { MergeView, PlayedSlide } from '../../src/shared/ai/merge'
import { type Level, LEVELS } from '../../src/shared/ai/merge/people/levels'
import { DIRECTIONS, MERGE_VARIANTS, type MergeRules, type MergeVariant } from '../../src/shared/engine'
import { read } from './read'

export type Question = { readonly rules: MergeRules; readonly level: Level | undefined } & (
  | { readonly view: MergeView }
  | { readonly moves: readonly PlayedSlide[] }
)

const LARGEST_TILE = 2 ** 30
const MOST_MOVES = 100_000
const VARIANTS = Object.keys(MERGE_VARIANTS) as MergeVariant[]

const oneOf = <const T extends string>(names: readonly T[]) => v.picklist(names, `must be one of ${names.join(', ')}`)

function boardSchema(size: number) {
  const notATile = `must be 0 or a power of two up to ${LARGEST_TILE}`
  const isTile = (value: number): boolean =>
    Number.isInteger(value) && value >= 0 && value <= LARGEST_TILE && (value & (value - 1)) === 0
  const [cells, rows] = [`must be a list of ${size} cells`, `must be a list of ${size} rows`]
  const row = v.pipe(v.array(v.pipe(v.number(notATile), v.check(isTile, notATile)), cells), v.length(size, cells))
  const hasTile = (board: number[][]): boolean => board.flat().some((value) => value > 0)
  return v.pipe(v.array(row, rows), v.length(size, rows), v.check(hasTile, 'must hold a tile'))
}

/** Boards need not follow from each other, so blocked moves and new tiles at any odds are fine. */
export function readQuestion(text: string): Question {
  const data: unknown = JSON.parse(text.trim())
  const head = v.looseObject({ variant: oneOf(VARIANTS), level: v.optional(oneOf(LEVELS)) }, 'must be an object')
  const { variant, level, ...rest } = read(head, data)
  const rules = MERGE_VARIANTS[variant]
  const board = boardSchema(rules.size)
  if ('board' in rest === 'moves' in rest) throw new Error('The question must have either "board" or "moves"')
  if ('board' in rest) return { rules, level, view: { rules, board: read(v.object({ board }), rest).board } }

  const move = v.object({ board, move: oneOf(DIRECTIONS) }, 'must be an object')
  const game = v.pipe(v.array(move, 'must be a list'), v.maxLength(MOST_MOVES, `must be at most ${MOST_MOVES} long`))
  const { moves } = read(v.object({ moves: game }), rest)
  return { rules, level, moves: moves.map((turn) => ({ view: { rules, board: turn.board }, move: turn.move })) }
}
