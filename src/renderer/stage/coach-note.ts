// The foot of a lost game's card, where the coach says where the game turned. A wide window has it in a column.

import { say } from '../../shared/i18n/say'
import { announce } from '../audio/announcer'
import { byId, el } from '../platform/dom'

/** A player who begins again at once never sets the coach to work. */
const WAIT_MS = 500

/** `gone` aborts as the card goes, which also stops the coach. */
export function createCoachNote(
  fill: (places: readonly HTMLElement[]) => Promise<string>,
  gone: AbortSignal,
): HTMLElement {
  const onCard = el('div', { class: 'turning' })
  const places = [onCard, byId('turning')]
  const write = (text: string): void =>
    places.forEach((place) => place.replaceChildren(el('p', { class: 'soft' }, text)))
  write(say('look.turning.looking'))
  const timer = setTimeout(
    () => void fill(places).then(announce, () => gone.aborted || write(say('look.turning.failed'))),
    WAIT_MS,
  )
  gone.addEventListener('abort', () => {
    clearTimeout(timer)
    byId('turning').replaceChildren()
  })
  return onCard
}
