// The part of Learn that loads at start-up. It only listens; the rest loads when there is something to do.

import { say } from '../../../shared/i18n/say'
import type { Host } from '../../contract/host'
import { main } from '../../platform/bridge'
import { afterFrame, button, byId } from '../../platform/dom'
import { afterFirstPaint } from '../../platform/first-paint'

/** The first launch's one line about lessons. It stands under the board, and goes with the first move. */
async function offerFirstLesson(take: () => void): Promise<void> {
  const { lessons } = await main.request('learned')
  const caption = byId('caption')
  const offer = button({ class: 'offer' }, take, say('learn.offer'))
  offer.addEventListener('click', () => offer.remove())
  // With nothing left to stand under, play has begun.
  if (lessons.length === 0 && caption.firstChild) caption.append(offer)
}

export function startLearn(host: Host, isFirstLaunch: boolean): void {
  if (isFirstLaunch) afterFirstPaint(() => void offerFirstLesson(() => host.run('nextLesson')))
  host.on('dailyOpened', () => void import('./after-game').then(({ showPar }) => showPar(host)).catch(console.error))
  host.on('gameEnded', () =>
    afterFrame(() => void import('./after-game').then(({ afterGame }) => afterGame(host)).catch(console.error)),
  )
}
