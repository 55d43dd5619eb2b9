// The variants of the sliding game differ only in these few numbers.

export interface MergeRules {
  readonly size: number
  /** A new tile is this, or twice this. */
  readonly smallest: 1 | 2
  /** How often, in percent, a new tile is the larger one. */
  readonly largerPercent: number
  readonly goal: number
  /** The board that every game starts from, or null for two new tiles. */
  readonly opening: readonly (readonly number[])[] | null
  readonly blockedMoveAddsTile: boolean
}

export const MIN_SIZE = 3
export const MAX_SIZE = 8

const standard: MergeRules = {
  size: 4,
  smallest: 1,
  largerPercent: 10,
  goal: 1024,
  opening: null,
  blockedMoveAddsTile: false,
}

export const MERGE_VARIANTS = {
  '1024': standard,
  '2048': { ...standard, smallest: 2, goal: 2048 },
  '2048-5x5': {
    size: 5,
    smallest: 2,
    largerPercent: 50,
    goal: 2048,
    opening: [
      [0, 4, 2, 4, 0],
      [0, 0, 0, 0, 0],
      [2, 0, 2, 0, 2],
      [0, 0, 2, 0, 0],
      [2, 2, 2, 2, 2],
    ],
    blockedMoveAddsTile: true,
  },
} as const satisfies Record<string, MergeRules>

export type MergeVariant = keyof typeof MERGE_VARIANTS
