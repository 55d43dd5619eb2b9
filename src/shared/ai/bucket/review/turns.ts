// A game as the bucket's coach is told of it: for each shape, what was on screen, whose fingers were at work, where
// the shape went and how long that took. This file loads no search, so the page can use it without the coach.

import {
  type BucketAction,
  type BucketEvent,
  bucketMode,
  type BucketState,
  type History,
  INPUT,
  lockedPlacement,
  type Placement,
} from '../../../engine'
import { type PreviewChange, previewsAt } from '../../../save/previews'
import { estimatePerson, PIECES_REMEMBERED, type Sample, sampleTurn } from '../person'
import { type BucketView, bucketView } from '../view'

/** In ticks. */
export interface Timing {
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
  readonly timing: Timing
  /** Presses beyond the fewest that reach the same place. */
  readonly extraKeys: number
}

const DROPS: readonly BucketAction[] = [INPUT.drop, INPUT.down, INPUT.downRepeat]

function measureTiming(actions: readonly BucketAction[]): Timing {
  const ticksIn = (part: readonly BucketAction[]): number =>
    part.reduce<number>((sum, action) => sum + (typeof action === 'number' ? action : 0), 0)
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

/** One shape, from its entry to its lock. */
export interface ReplayedPiece {
  readonly turn: number
  /** How many shapes the game had seen placed, which is what changes of the previews are dated by. */
  readonly placed: number
  readonly before: BucketState
  readonly actions: readonly BucketAction[]
  readonly events: readonly BucketEvent[]
}

function sampleIn({ actions, events }: ReplayedPiece): Sample {
  const spun = events.some((event) => event.type === 'locked' && event.award.spin === 'full' && event.award.lines > 0)
  return sampleTurn(actions, spun)
}

function* replay(history: History<'bucket'>, from: number): Generator<ReplayedPiece> {
  let state = history.stateBefore(from)
  for (let turn = from; turn < history.cursor; turn++) {
    const before = state
    const actions = history.actionsInTurn(turn)
    const events = actions.flatMap((action) => {
      const step = bucketMode.step(state, action)
      state = step.state
      return step.events
    })
    yield { turn, placed: before.pieces, before, actions, events }
  }
}

/** Every shape placed up to the history's cursor. */
export function listBucketTurns(
  history: History<'bucket'>,
  previews?: readonly PreviewChange[],
): Generator<BucketTurn> {
  return describeTurns(replay(history, 0), previews)
}

export function* describeTurns(
  shapes: Iterable<ReplayedPiece>,
  previews: readonly PreviewChange[] = [],
): Generator<BucketTurn> {
  const samples: Sample[] = []
  for (const shape of shapes) {
    const { turn, placed, before, actions, events } = shape
    const move = lockedPlacement(events)
    const view = { ...bucketView(before, previewsAt(previews, placed)), person: estimatePerson(samples) }
    const fault = events.find((event) => event.type === 'fault')
    if (move)
      yield {
        turn,
        view,
        move,
        timing: measureTiming(actions),
        extraKeys: fault ? fault.used - fault.fewest.length : 0,
      }
    if (samples.push(sampleIn(shape)) > PIECES_REMEMBERED) samples.shift()
  }
}

/** The view to ask a hint of. As a turn begins, it is the very one that the review will judge. */
export function currentView(history: History<'bucket'>, previews: number): BucketView {
  const recent = replay(history, Math.max(0, history.cursor - PIECES_REMEMBERED))
  return { ...bucketView(history.state, previews), person: estimatePerson(Array.from(recent, sampleIn)) }
}
