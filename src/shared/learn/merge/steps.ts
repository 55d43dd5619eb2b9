// How a lesson of 1024 is written down. A board is four rows of tiles with `.` for an empty cell. In a dealt one, `s`
// stands for any small tile and `?` for a small tile or none, and the tiles from 4 up may all be doubled.

import type { Board, Rng, Direction } from '../../engine'
import { findSolution } from '../exercise'
import { dealUntil, type LessonStep, pick, type StepId } from '../lesson'
import type { MergeGoal } from './goal'
import { WAYS } from './odds'
import { MergeTask, SOUND } from './task'

type Rows = readonly [string, string, string, string]

const WILD: Partial<Record<string, readonly number[]>> = { s: [1, 1, 2, 2, 4], '?': [0, 0, 0, 1, 1, 2, 2] }
const SMALLEST_DOUBLED = 4

function parseBoard(rows: Rows, readTile: (word: string) => number = (word) => Number(word) || 0): Board {
  return rows.map((row) => row.trim().split(/ +/).map(readTile))
}

export function set(id: StepId, rows: Rows, goal: MergeGoal, isGuided = false): LessonStep<'1024'> {
  return { id, isGuided, isDealt: false, taskFor: (seed) => new MergeTask(parseBoard(rows), goal, seed) }
}

interface Deal {
  readonly boards: readonly Rows[]
  readonly goal: MergeGoal
  /** A move that must be possible, and wrong. Left out, any will do. */
  readonly trap?: Direction
  /** The least chance that best play must have. */
  readonly chance?: number
}

function deal({ boards, goal, trap, chance = 0.9 }: Deal, rng: Rng): MergeTask | undefined {
  const scale = pick([1, 2], rng)
  const scaled = (tile: number): number => (tile >= SMALLEST_DOUBLED ? tile * scale : tile)
  const board = parseBoard(pick(boards, rng), (word) =>
    WILD[word] ? pick(WILD[word], rng) : scaled(Number(word) || 0),
  )
  const aim = goal.aim.kind === 'make' ? { ...goal.aim, tile: scaled(goal.aim.tile) } : goal.aim
  const task = new MergeTask(board, { ...goal, aim }, rng.below(2 ** 31))
  const chances = new Map(WAYS.map((way) => [way, task.chanceAfter(task.start, way)]))
  const isTrap = (way: Direction): boolean => (chances.get(way) ?? 1) < SOUND * chance
  const isFair = WAYS.some((way) => (chances.get(way) ?? 0) >= chance)
  return isFair && (trap ? isTrap(trap) : WAYS.some(isTrap)) && findSolution(task)?.length === goal.turns
    ? task
    : undefined
}

export function dealt(id: StepId, recipe: Deal): LessonStep<'1024'> {
  return { id, isGuided: false, isDealt: true, taskFor: (seed) => dealUntil(seed, (rng) => deal(recipe, rng)) }
}
