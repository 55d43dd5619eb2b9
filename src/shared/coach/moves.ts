// A game as the coach is told of it: views that hold only what the player saw, and the move made in each.
// This file loads no search, so the page can use it without loading the coach.

import { type Direction, type EventOf, type History, type ModeId, MODES, type StateOf } from '../engine'
import type { BucketAdvice, Placement } from './bucket'
import { type BucketView, viewOf } from './bucket/view'
import type { MergeAdvice, MergeView } from './merge'

interface CoachTypes {
  '1024': { view: MergeView; move: Direction; advice: MergeAdvice }
  bucket: { view: BucketView; move: Placement; advice: BucketAdvice | null }
}

export type ViewOf<M extends ModeId> = CoachTypes[M]['view']
export type MoveOf<M extends ModeId> = CoachTypes[M]['move']
export type AdviceOf<M extends ModeId> = CoachTypes[M]['advice']

export interface PlayedMove<M extends ModeId> {
  readonly turn: number
  readonly view: ViewOf<M>
  readonly move: MoveOf<M>
}

interface Witness<M extends ModeId> {
  view(state: StateOf<M>, previews: number): ViewOf<M>
  /** The move that a turn's events add up to, if they make one. */
  move(events: readonly EventOf<M>[]): MoveOf<M> | undefined
}

export const WITNESSES: { [M in ModeId]: Witness<M> } = {
  '1024': {
    view: ({ rules, board }) => ({ rules, board }),
    move: (events) => events.find((event) => event.type === 'slid')?.direction,
  },
  bucket: {
    view: viewOf,
    move(events) {
      const locked = events.find((event) => event.type === 'locked')
      if (!locked) return undefined
      const { shape, facing, x, y } = locked.piece
      return {
        hold: events.some(({ type }) => type === 'held'),
        piece: { shape, facing, x, y },
        spin: locked.award.spin,
      }
    },
  },
}

/** Every move up to the history's cursor, with the state that it was made in. */
export function* turnsOf<M extends ModeId>(
  mode: M,
  history: History<M>,
): Generator<{ turn: number; before: StateOf<M>; move: MoveOf<M> }> {
  let state = history.start
  for (let turn = 0; turn < history.cursor; turn++) {
    const before = state
    const events = history.actionsOf(turn).flatMap((action) => {
      const step = MODES[mode].step(state, action)
      state = step.state
      return step.events
    })
    const move = WITNESSES[mode].move(events)
    if (move !== undefined) yield { turn, before, move }
  }
}
