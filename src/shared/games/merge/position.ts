// A 1024 position as it stands in a file. Only the board is needed; all else has a default.

import * as v from 'valibot'
import { sum } from '../../base/sums'
import {
  MAX_SIZE,
  MERGE_VARIANTS,
  type MergeRules,
  type MergeState,
  MIN_SIZE,
  seedFromText,
  seedRandom,
  startMergeAt,
} from '../../engine'
import { InputError } from '../../base/input-error'
import { checkBoard, MAX_TILE } from './check-board'
import {
  validate,
  count,
  flag,
  objectOf,
  oneOf,
  randomState,
  failsAs,
  type Schema,
  unquoteNumber,
  integer,
} from '../../base/schema'

const defaults = MERGE_VARIANTS['1024']

export const goalSchema: Schema<number> = v.pipe(
  integer(8, 2 ** 20),
  v.check((goal) => Number.isInteger(Math.log2(goal)), failsAs('expected-power-of-two')),
)

const rulesSchema = objectOf({
  size: v.optional(integer(MIN_SIZE, MAX_SIZE)),
  smallest: v.optional(oneOf([1, 2]), defaults.smallest),
  largerPercent: v.optional(integer(0, 100), defaults.largerPercent),
  goal: v.optional(goalSchema, defaults.goal),
  opening: v.nullish(v.unknown(), null),
  blockedMoveAddsTile: v.optional(flag, defaults.blockedMoveAddsTile),
})

const positionSchema = objectOf({
  board: v.unknown(),
  score: v.optional(count, 0),
  moves: v.optional(count, 0),
  wonAt: v.nullish(count),
  random: v.optional(randomState),
})

function withNumbers(rows: unknown): unknown {
  return Array.isArray(rows) ? rows.map((row: unknown) => (Array.isArray(row) ? row.map(unquoteNumber) : row)) : rows
}

function readRules(given: unknown, size: number): MergeRules {
  const rules = validate(rulesSchema, given, 'rules')
  const opening = rules.opening === null ? null : checkBoard(withNumbers(rules.opening))
  const other = [rules.size, opening?.length].find((stated) => stated !== undefined && stated !== size)
  if (other !== undefined) throw new InputError('size-differs', { size, other })
  const { smallest, largerPercent, goal, blockedMoveAddsTile } = rules
  return { size, smallest, largerPercent, goal, opening, blockedMoveAddsTile }
}

export function checkPlayable(rows: unknown): number[][] {
  const board = checkBoard(rows)
  // Tiles only ever add up, so this is what keeps every later position readable too.
  if (sum(board.flat()) >= 2 * MAX_TILE) {
    throw new InputError('tiles-too-large', { max: MAX_TILE })
  }
  return board
}

export function readMergePosition(rules: unknown, given: unknown): MergeState {
  const { score, moves, wonAt, random, ...position } = validate(positionSchema, given, 'position')
  const board = checkPlayable(withNumbers(position.board))
  const state = startMergeAt(readRules(rules, board.length), board, random ?? seedRandom(seedFromText(board.join())))
  return { ...state, score, moves, wonAt: state.wonAt === null ? null : (wonAt ?? 0) }
}
