// After a finesse fault, takes the shape back and shows the shortest keys.

import { formatList } from '../../../shared/i18n/format'
import { say } from '../../../shared/i18n/say'
import type { StepOf } from '../../play/controller'
import type { OnStage } from '../description'
import { pointAt } from './pointing'

export function trainFinesse(stage: OnStage<'bucket'>, { state, events }: StepOf<'bucket'>): void {
  const fault = events.find((event) => event.type === 'fault')
  if (!fault || !state.piece || state.wonAt === state.pieces) return
  const { piece, used, fewest } = fault
  stage.seat.travel(-1)
  const words = (hold: boolean): string => {
    const presses = [...(hold ? (['hold'] as const) : []), ...fewest, 'drop' as const]
    const keys = formatList(presses.map((press) => say(`press.${press}`)))
    return say('finesse.again', { used, fewest: fewest.length, keys })
  }
  stage.advise(
    pointAt({ hold: stage.seat.state.piece?.shape !== piece.shape, piece, spin: 'none' }, (hold) => ({
      text: words(hold),
    })),
  )
}
