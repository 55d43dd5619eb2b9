// One side of a match as the bucket's coach wants it: shape by shape, as if it had been played alone.

import {
  type BucketAction,
  type BucketEvent,
  eventsIn,
  type History,
  INPUT_MEANINGS,
  type Side,
  versusMode,
  type VersusState,
} from '../../engine'
import type { ReplayedPiece } from '../bucket/review/turns'

interface Begun extends ReplayedPiece {
  readonly actions: BucketAction[]
  readonly events: BucketEvent[]
}

function begin(match: VersusState, side: Side, turn: number): Begun | undefined {
  if (match.stage !== 'playing') return undefined
  return { turn, placed: versusMode.standing(match).turns, before: match.sides[side].bucket, actions: [], events: [] }
}

/** The flood moved the stack while the shape fell, so its place cannot be judged on the stack that it entered over. */
function didGarbageRise(events: readonly BucketEvent[]): boolean {
  return events.find(({ type }) => type === 'rose' || type === 'locked')?.type === 'rose'
}

/** Each shape's `turn` is the match's turn at which it entered. */
export function* replaySide(history: History<'versus'>, side: Side): Generator<ReplayedPiece> {
  let match: VersusState = history.start
  let shape: Begun | undefined
  for (let turn = 0; turn < history.cursor; turn++) {
    shape ??= begin(match, side, turn)
    for (const action of history.actionsInTurn(turn)) {
      const step = versusMode.step(match, action)
      const meaning = typeof action === 'number' ? { side, input: action } : INPUT_MEANINGS.get(action)!
      if (meaning.side === side) shape?.actions.push(meaning.input)
      shape?.events.push(...eventsIn(side, step.events))
      match = step.state
    }
    const isLocked = shape?.events.some(({ type }) => type === 'locked')
    if (shape && isLocked && !didGarbageRise(shape.events)) yield shape
    if (isLocked || match.stage !== 'playing') shape = undefined
  }
}
