// The part of Learn that loads at start-up. It only listens; the rest loads when there is something to do.

import type { Host } from '../../contract/host'
import { afterFrame } from '../../platform/dom'
import { afterFirstPaint } from '../../platform/first-paint'
import { onSettingsChange, settings } from '../../platform/settings'

export function startLearn(host: Host, isFirstLaunch: boolean): void {
  const run = (work: () => Promise<unknown>) => (): void => afterFrame(() => void work().catch(console.error))
  const greet = run(async () => (await import('./greeting')).offerFirstLesson(host))
  let isTodayShown = false
  const showToday = (): void => {
    if (isTodayShown || !settings().showsToday) return
    isTodayShown = true
    requestIdleCallback(run(async () => (await import('./today-card')).keepTodayShown(host)))
  }
  afterFirstPaint(() => {
    if (isFirstLaunch) greet()
    showToday()
  })
  onSettingsChange(showToday)
  host.on('firstGame', greet)
  host.on(
    'dailyOpened',
    run(async () => (await import('./after-game')).showMark(host)),
  )
  host.on(
    'gameEnded',
    run(async () => (await import('./after-game')).afterGame(host)),
  )
}
