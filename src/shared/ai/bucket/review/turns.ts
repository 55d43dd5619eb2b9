// A game as the coach is told of it: for each piece, what was on screen, who played it, where it went and how long
// that took. This file loads no search, so the page can use it without the coach.

import { sum } from '../../../base/sums'
import {
  type BucketAction,
  type BucketEvent,
  bucketMode,
  type BucketState,
  GARBAGE,
  type History,
  INPUT,
  isBucketInput,
  lockedPlacement,
  type Placement,
} from '../../../engine'
import { type PreviewChange, previewsAt } from '../../../save/previews'
import { estimatePerson, PIECES_REMEMBERED, type Sample, sampleTurn } from '../person'
import { type BucketView, bucketView } from '../view'
import { addHindsight, type Hindsight } from './hindsight'

/** In ticks. */
interface Timing {
  readonly whole: number
  /** Before the first key. */
  readonly deciding: number
  /** After the last key that steered. */
  readonly dropping: number
}

export interface BucketTurn {
  readonly turn: number
  readonly view: BucketView
  readonly move: Placement
  readonly hindsight?: Hindsight
  readonly timing: Timing
  /** Presses beyond the fewest that reach the same place. */
  readonly extraKeys: number
  /** It was played in another program, so its time is unknown. */
  readonly isImported?: boolean
}

const DROPS: readonly BucketAction[] = [INPUT.drop, INPUT.down, INPUT.downRepeat]

function measureTiming(actions: readonly BucketAction[]): Timing {
  const ticksIn = (part: readonly BucketAction[]): number => sum(part.filter((action) => typeof action === 'number'))
  const first = Math.max(
    0,
    actions.findIndex((action) => typeof action === 'string'),
  )
  const last = actions.findLastIndex((action) => typeof action === 'string' && !DROPS.includes(action))
  return {
    whole: ticksIn(actions),
    deciding: ticksIn(actions.slice(0, first)),
    dropping: ticksIn(actions.slice(Math.max(first, last))),
  }
}

/** One piece, from its entry to its lock. */
export interface ReplayedPiece {
  readonly turn: number
  /** How many pieces the game had seen placed, which is what changes of the previews are dated by. */
  readonly placed: number
  readonly before: BucketState
  /** The garbage that waited as it entered, where the state does not hold that itself. */
  readonly waiting?: number
  readonly actions: readonly BucketAction[]
  readonly events: readonly BucketEvent[]
}

function samplePiece({ actions, events }: ReplayedPiece): Sample {
  const spun = events.some((event) => event.type === 'locked' && event.award.spin === 'full' && event.award.lines > 0)
  return sampleTurn(actions, spun)
}

function* replay(history: History<'bucket'>, from: number, waiting?: number): Generator<ReplayedPiece> {
  let state = history.stateBefore(from)
  for (let turn = from; turn < history.cursor; turn++) {
    const before = state
    const actions = history.actionsInTurn(turn)
    const events = actions.flatMap((action) => {
      const step = bucketMode.step(state, action)
      state = step.state
      return step.events
    })
    yield { turn, placed: before.pieces, before, waiting, actions, events }
  }
}

/** Every piece placed up to the history's cursor. */
export function listBucketTurns(
  history: History<'bucket'>,
  previews?: readonly PreviewChange[],
): Generator<BucketTurn> {
  // An imported match has Practice's rules, and only the garbage in its log shows that it was a match.
  const waiting = history.data.log.includes(GARBAGE) ? 0 : undefined
  return describeTurns(replay(history, 0, waiting), previews)
}

export function describeTurns(
  pieces: Iterable<ReplayedPiece>,
  previews?: readonly PreviewChange[],
): Generator<BucketTurn> {
  return addHindsight(describeEach(pieces, previews))
}

function* describeEach(
  pieces: Iterable<ReplayedPiece>,
  previews: readonly PreviewChange[] = [],
): Generator<BucketTurn> {
  const samples: Sample[] = []
  for (const piece of pieces) {
    const { turn, placed, before, waiting, actions, events } = piece
    const move = lockedPlacement(events)
    const view = {
      ...bucketView(before, previewsAt(previews, placed)),
      ...(waiting !== undefined && { waiting }),
      person: estimatePerson(samples),
    }
    const fault = events.find((event) => event.type === 'fault')
    if (move)
      yield {
        turn,
        view,
        move,
        timing: measureTiming(actions),
        extraKeys: fault ? fault.used - fault.fewest.length : 0,
        ...(actions.some((action) => typeof action === 'string' && !isBucketInput(action)) && { isImported: true }),
      }
    if (samples.push(samplePiece(piece)) > PIECES_REMEMBERED) samples.shift()
  }
}

/** The view to ask a hint of. As a turn begins, it is the very one that the review will judge. */
export function currentView(history: History<'bucket'>, previews: number): BucketView {
  const recent = replay(history, Math.max(0, history.cursor - PIECES_REMEMBERED))
  return { ...bucketView(history.state, previews), person: estimatePerson(Array.from(recent, samplePiece)) }
}
