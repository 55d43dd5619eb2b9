// 1024, as both processes know it.

import { sum } from '../../base/sums'
import {
  type Board,
  deepEqual,
  type Direction,
  MERGE_VARIANTS,
  mergeMode,
  type MergeRules,
  type MergeState,
  type MergeVariant,
} from '../../engine'
import type { GameDescription } from '../description'
import { makeVariantKey, parseVariantKey } from '../variant-key'
import { MERGE_KEY_SETS, MERGE_PAD_BUTTONS } from './keys'
import { readMergePosition } from './position'

export type CustomRules = Pick<MergeRules, 'size' | 'smallest' | 'goal' | 'largerPercent'>

export function customRules({ size, smallest, goal, largerPercent }: CustomRules): MergeRules {
  return { size, smallest, largerPercent, goal, opening: null, blockedMoveAddsTile: false }
}

/**
 * The largest tile that can be made. That takes a chain that fills the board, with each tile twice the one before.
 * Tiles that are already on the board raise the limit only if they add up to more than that.
 */
export function largestPossible({ size, smallest, largerPercent }: CustomRules, board: Board = []): number {
  const total = sum(board.flat())
  return Math.max(smallest * (largerPercent > 0 ? 2 : 1) * 2 ** (size * size - 1), 2 ** Math.floor(Math.log2(total)))
}

/** 1 for the tile 1, 2 for 2, 3 for 4; 0 for an empty cell. */
export function tileRank(tile: number): number {
  return tile === 0 ? 0 : Math.log2(tile) + 1
}

/** What the coach may see of a position. The generator is left out, so the next tile stays unknown. */
export function toMergeView({ rules, board }: MergeState): Pick<MergeState, 'rules' | 'board'> {
  return { rules, board }
}

const variantRules = (variant: MergeVariant) => (): MergeRules => MERGE_VARIANTS[variant]

function findVariant(rules: MergeRules): string | undefined {
  return Object.entries(MERGE_VARIANTS).find(([, known]) => deepEqual(known, rules))?.[0]
}

/** An endgame drill is a game of 2048 with its own goal, and the dealt board as its opening. */
export function isEndgame(rules: MergeRules): boolean {
  return rules.opening !== null && findVariant({ ...rules, goal: 2048, opening: null }) === '2048'
}

const ENDGAME_KIND = '2048.endgame'

export function isEndgameKey(key: string): boolean {
  return parseVariantKey(key).kind === ENDGAME_KIND
}

export const MERGE_GAME = {
  id: '1024',
  engine: mergeMode,
  variants: { '1024': variantRules('1024'), '2048': variantRules('2048'), '2048-5x5': variantRules('2048-5x5') },
  defaultRules: MERGE_VARIANTS['1024'],
  nextRules(rules) {
    if (isEndgame(rules)) return MERGE_VARIANTS['2048']
    return findVariant(rules) ? rules : customRules({ ...rules, goal: Math.min(rules.goal, largestPossible(rules)) })
  },
  variantKey(rules) {
    const { size, goal, smallest, largerPercent } = rules
    if (isEndgame(rules)) return makeVariantKey(ENDGAME_KIND, { tile: goal })
    return findVariant(rules) ?? makeVariantKey('custom-1024', { size, goal, larger: smallest * 2, largerPercent })
  },
  hasGoal: () => true,

  hasClock: false,
  copiesWholeGame: false,
  keysSetting: 'mergeKeys' as const,
  keySets: MERGE_KEY_SETS,
  padButtons: MERGE_PAD_BUTTONS,

  readPosition: readMergePosition,
  writePosition: ({ rules: _, ...position }) => position,
  thumbnail: ({ board }) => board.map((row) => row.map((tile) => tileRank(tile).toString(36)).join('')),

  findMove: (events) => events.find((event) => event.type === 'slid')?.direction,
} satisfies GameDescription<'1024', Direction>
