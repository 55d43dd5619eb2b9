// The page's half of a 1024 puzzle. This file loads no search.

import type { SlideReason } from '../../ai/merge'
import { ACTION_BY_DIRECTION, type Direction, type MergeState } from '../../engine'
import type { PosedPuzzle } from '../exercise'

export interface Replies {
  readonly start: MergeState
  readonly isTurned: boolean
  readonly answers: readonly Direction[]
  readonly played: Direction
  /** For each legal slide: what is wrong with it or, for an answer, with the game's move; and the moves that follow. */
  readonly to: Partial<Record<Direction, { readonly reason: SlideReason; readonly line: readonly Direction[] }>>
}

/** A wrong move is to be taken back, so less is shown of what follows it. */
const WRONG_LINE = 3

export type SlideMerit = SlideReason & { readonly rival: Direction }

export function posedFrom({
  start,
  isTurned,
  answers,
  played,
  to,
}: Replies): PosedPuzzle<'1024', SlideReason, SlideMerit> {
  const best = answers[0]!
  return {
    mode: '1024',
    start,
    isTurned,
    played: to[played]!.reason,
    merit: (move) => ({ ...to[move]!.reason, rival: played }),
    solve: () => ({ move: best, actions: [ACTION_BY_DIRECTION[best]] }),
    rule({ events }) {
      const { direction } = events.find((event) => event.type === 'slid')!
      const { reason, line } = to[direction]!
      const sequel = line.map((move) => ACTION_BY_DIRECTION[move])
      if (answers.includes(direction)) return { kind: 'met', sequel }
      return {
        kind: 'wrong',
        why: { fault: reason, wasPlayed: direction === played },
        sequel: sequel.slice(0, WRONG_LINE),
      }
    },
  }
}
