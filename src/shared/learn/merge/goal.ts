// What a lesson of 1024 can ask for. Home is the bottom left corner, and the home row is the bottom one.

import { largestOffSnake } from '../../ai/merge/board/structure'
import { type Board, type Direction, largestTile, type Slide, slide } from '../../engine'
import type { Fault } from '../lesson'

export type MergeAim =
  | { readonly kind: 'make'; readonly tile: number }
  | { readonly kind: 'free'; readonly count: number }
  | { readonly kind: 'corner' | 'locked-row' | 'ordered-row' }
  /** Only to get through the turns. */
  | { readonly kind: 'last' }

type Habit = keyof typeof HABITS

export interface MergeGoal {
  readonly aim: MergeAim
  readonly turns?: number
  /** What no move on the way may break. */
  readonly keep?: readonly Habit[]
}

/** A tile under this is too easily made to be out of place. */
const NOTABLE = 8
/** Tiles of this size and up must keep their place in the snake. */
const LARGE = 64

const homeRow = (board: Board): readonly number[] => board.at(-1)!
const isHome = (board: Board): boolean => homeRow(board)[0] === largestTile(board)

/** The home row's tiles that have a larger one after them or on top of them. */
function findTrappedTiles(board: Board): { small: number; large: number }[] {
  return homeRow(board).flatMap((small, column) => {
    const large = Math.max(homeRow(board)[column + 1] ?? 0, board.at(-2)![column]!)
    return small > 0 && large > small && large >= NOTABLE ? [{ small, large }] : []
  })
}

const HABITS = {
  'three-ways': (_before, _after, direction) => direction === 'up' && { kind: 'slid-up' },
  corner: (before, after) => isHome(before) && !isHome(after) && { kind: 'left-corner', tile: largestTile(before) },
  order: (before, after) =>
    findTrappedTiles(after).length > findTrappedTiles(before).length && {
      kind: 'shut-in',
      ...findTrappedTiles(after)[0],
    },
  snake(before, after, direction) {
    const tile = largestOffSnake(after.toReversed())
    const isMade = slide(before, direction).merges.some(({ value }) => value === tile)
    return (
      tile >= LARGE &&
      tile > largestOffSnake(before.toReversed()) && { kind: isMade ? 'made-off-snake' : 'left-snake', tile }
    )
  },
} satisfies Record<string, (before: Board, after: Board, direction: Direction) => Fault | false>

/** `after` is the board before the new tile comes. */
export function habitBroken({ keep = [] }: MergeGoal, before: Board, after: Board, way: Direction): Fault | undefined {
  for (const habit of keep) {
    const fault = HABITS[habit](before, after, way)
    if (fault) return fault
  }
  return undefined
}

/** `board` has the new tile on it. */
export function isReached(aim: MergeAim, board: Board, merges: Slide['merges']): boolean {
  const row = homeRow(board)
  switch (aim.kind) {
    case 'make':
      return merges.some(({ value }) => value === aim.tile)
    case 'free':
      return board.flat().filter((value) => value === 0).length >= aim.count
    case 'corner':
      return isHome(board)
    case 'locked-row':
      return row.every((value, column) => value > 0 && value !== row[column + 1])
    case 'ordered-row':
      return row.every((value, column) => value > (row[column + 1] ?? 0))
    case 'last':
      return false
  }
}
