import { say } from '../../../shared/i18n/say'
import { AUDIENCES } from '../../../shared/learn/today/advice'
import type { Host } from '../../contract/host'
import { main } from '../../platform/bridge'
import { button, byId } from '../../platform/dom'

/** A first game's one line about lessons. It stands under the board, and goes with the first move. */
export async function offerFirstLesson(host: Host): Promise<void> {
  const { stage } = host
  const first = AUDIENCES[stage.session.mode]?.[0]
  const { lessons } = await main.request('learned')
  const caption = byId('caption')
  const offer = button({ class: 'offer' }, () => host.run('nextLesson'), say('learn.offer'))
  offer.addEventListener('click', () => offer.remove())
  // With nothing left to stand under, play has begun.
  if (first && !lessons.includes(first.id) && host.stage === stage && caption.firstChild) caption.append(offer)
}
