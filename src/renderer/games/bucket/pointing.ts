import type { Placement } from '../../../shared/engine'
import { joinSentences, say } from '../../../shared/i18n/say'
import type { Advice } from '../board'
import { describePlace } from './spoken'

type Directions = Pick<Advice<'bucket'>, 'text' | 'keys'> & { readonly spoken?: string }

/** Outlines a place. `directions` says how to get there, with the hold still to do or not. */
export function pointAt(placement: Placement, directions: (hold: boolean) => Directions): Advice<'bucket'> {
  const given = directions(placement.hold)
  const advice: Advice<'bucket'> = {
    ...given,
    marks: [{ move: placement, tone: 'best', label: say('mark.best') }],
    spoken: joinSentences([say('sentence', { text: describePlace(placement.piece) }), given.spoken]),
    // Advice to hold stays good once it is followed. Any other is about a shape that has gone.
    after(events) {
      if (!events.some(({ type }) => type === 'held')) return advice
      return placement.hold ? pointAt({ ...placement, hold: false }, directions) : undefined
    },
  }
  return advice
}
