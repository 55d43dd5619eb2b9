import type { Placement, Press } from '../../../../shared/engine'
import { formatList } from '../../../../shared/i18n/format'
import { joinSentences, say } from '../../../../shared/i18n/say'
import type { Advice } from '../../../contract/board'
import type { GameStage } from '../../../contract/play-view'
import type { StepOf } from '../../../play/controller'
import { describePlace } from './spoken'

type Directions = Pick<Advice<'bucket'>, 'text' | 'keys'> & { readonly spoken?: string }

/** Outlines a place. `directions` says how to get there, with the hold still to do or not. */
export function pointAt(placement: Placement, directions: (hold: boolean) => Directions): Advice<'bucket'> {
  const given = directions(placement.hold)
  const advice: Advice<'bucket'> = {
    ...given,
    marks: [{ move: placement, tone: 'best', label: say('mark.best') }],
    spoken: joinSentences([say('sentence', { text: describePlace(placement.piece) }), given.spoken]),
    // Advice to hold stays good once it is followed. Any other is about a piece that has gone.
    after(events) {
      if (!events.some(({ type }) => type === 'held')) return advice
      return placement.hold ? pointAt({ ...placement, hold: false }, directions) : undefined
    },
  }
  return advice
}

/** "hold left, tap right, drop". */
export function listPresses(presses: readonly (Press | 'hold' | 'drop')[]): string {
  return formatList(presses.map((press) => say(`press.${press}`)))
}

// After a finesse fault, takes the piece back and shows the shortest keys.

export function trainFinesse(stage: GameStage<'bucket'>, { state, events }: StepOf<'bucket'>): void {
  const fault = events.find((event) => event.type === 'fault')
  if (!fault || !state.piece || state.wonAt === state.pieces) return
  const { piece, used, fewest } = fault
  stage.loop.undoOrRedo(-1)
  const words = (hold: boolean): string => {
    const keys = listPresses([...(hold ? (['hold'] as const) : []), ...fewest, 'drop'])
    return say('finesse.again', { used, fewest: fewest.length, keys })
  }
  stage.advise(
    pointAt({ hold: stage.loop.state.piece?.shape !== piece.shape, piece, spin: 'none' }, (hold) => ({
      text: words(hold),
    })),
  )
}
