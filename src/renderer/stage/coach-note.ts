// The foot of a lost game's card, where the coach says where the game turned. A wide window has it in a column.

import type { ModeId } from '../../shared/engine'
import { say } from '../../shared/i18n/say'
import { byId, el } from '../dom'
import { announce } from '../feedback/announcer'
import type { OnStage } from '../games/description'

/** A player who begins again at once never sets the coach to work. */
const WAIT_MS = 500

/** `gone` aborts as the card goes, which also stops the coach. */
export function coachNote<M extends ModeId>(stage: OnStage<M>, gone: AbortSignal): HTMLElement {
  const onCard = el('div', { class: 'turning' })
  const places = [onCard, byId('turning')]
  const write = (text: string): void =>
    places.forEach((place) => place.replaceChildren(el('p', { class: 'soft' }, text)))
  const ask = async (): Promise<void> => {
    const { showTurningPoint } = await import('../coach/turning-point')
    announce(await showTurningPoint(stage.session.game, places, () => stage.run('review'), gone))
  }
  write(say('look.turning.looking'))
  const timer = setTimeout(() => void ask().catch(() => gone.aborted || write(say('look.turning.failed'))), WAIT_MS)
  gone.addEventListener('abort', () => {
    clearTimeout(timer)
    byId('turning').replaceChildren()
  })
  return onCard
}
