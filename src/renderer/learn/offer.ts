// The first launch's one line about lessons. It stands under the board, and goes with the first move.

import { say } from '../../shared/i18n/say'
import { main } from '../bridge'
import { button, byId } from '../dom'

export async function offerFirstLesson(take: () => void): Promise<void> {
  const { lessons } = await main.request('learned')
  const caption = byId('caption')
  const offer = button({ class: 'offer' }, take, say('learn.offer'))
  offer.addEventListener('click', () => offer.remove())
  // With nothing left to stand under, play has begun.
  if (lessons.length === 0 && caption.firstChild) caption.append(offer)
}
