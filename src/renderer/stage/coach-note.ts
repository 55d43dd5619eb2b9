// The bottom of a lost game's card, where the coach says where the game turned. A wide window shows it in a column.

import { say } from '../../shared/i18n/say'
import { announce } from '../audio/announcer'
import { byId, el } from '../platform/dom'

/** The coach waits this long, so it does no work for a player who restarts at once. */
const WAIT_MS = 500

/** `gone` aborts when the card is removed, which also stops the coach. */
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
