// One side of a match as the bucket's coach takes it: piece by piece, with the garbage that waited.

import {
  type BucketAction,
  type BucketEvent,
  countGarbage,
  eventsIn,
  type History,
  INPUT_MEANINGS,
  type Side,
  versusMode,
  type VersusState,
} from '../../engine'
import type { ReplayedPiece } from '../bucket/review/turns'

interface OpenPiece extends ReplayedPiece {
  readonly actions: BucketAction[]
  readonly events: BucketEvent[]
}

function begin(match: VersusState, side: Side, turn: number): OpenPiece | undefined {
  if (match.stage !== 'playing') return undefined
  const { bucket, waiting } = match.sides[side]
  return {
    turn,
    placed: versusMode.standing(match).turns,
    before: bucket,
    waiting: countGarbage(waiting),
    actions: [],
    events: [],
  }
}

/** Timed garbage moved the stack while the piece fell, so its place cannot be judged on the stack that it entered over. */
function didGarbageRise(events: readonly BucketEvent[]): boolean {
  return events.find(({ type }) => type === 'rose' || type === 'locked')?.type === 'rose'
}

/** Each piece's `turn` is the match's turn at which it entered. */
export function* replaySide(history: History<'versus'>, side: Side): Generator<ReplayedPiece> {
  let match: VersusState = history.start
  let piece: OpenPiece | undefined
  for (let turn = 0; turn < history.cursor; turn++) {
    piece ??= begin(match, side, turn)
    for (const action of history.actionsInTurn(turn)) {
      const step = versusMode.step(match, action)
      const meaning = typeof action === 'number' ? { side, input: action } : INPUT_MEANINGS.get(action)!
      if (meaning.side === side) piece?.actions.push(meaning.input)
      piece?.events.push(...eventsIn(side, step.events))
      match = step.state
    }
    const isLocked = piece?.events.some(({ type }) => type === 'locked')
    if (piece && isLocked && !didGarbageRise(piece.events)) yield piece
    if (isLocked || match.stage !== 'playing') piece = undefined
  }
}
