// What Learn does as a game on the stage ends, and as a daily one begins.

import { say } from '../../../shared/i18n/say'
import { isWorthStudying } from '../../../shared/learn/progress'
import { announce } from '../../audio/announcer'
import type { Host } from '../../contract/host'
import { showCaption } from '../../ui/caption'
import { minerFor } from './studies'
import { loadPlan } from './today-plan'

/** The daily game's score to beat, or that it has been beaten. */
export async function showMark(host: Host): Promise<void> {
  const { stage } = host
  const { mode, info } = stage.session
  if (info.origin !== 'daily') return
  const mark = (await loadPlan(host)).marks[mode]
  if (!mark || host.stage !== stage || stage.session.info.help.includes('autoplay')) return
  const text = say(stage.session.standing.score > mark ? 'today.mark.beaten' : 'today.mark', { mark })
  showCaption(text)
  announce(text)
}

export async function afterGame(host: Host): Promise<void> {
  const { mode, info, entry } = host.stage.session
  if (host.games[mode].learning && isWorthStudying(entry)) minerFor(host).add([{ id: info.id, mode }])
  await showMark(host)
}
