// What Learn does as a game on the stage ends, and as a daily one begins.

import { isWorthStudying } from '../../../shared/learn/progress'
import { findDailyResult, measureLead } from '../../../shared/learn/today/daily'
import { announce } from '../../audio/announcer'
import type { Host } from '../../contract/host'
import { showCaption } from '../../ui/caption'
import { minerFor } from './studies'
import { loadPlan, sayMark } from './today-plan'

/** The daily game's mark to beat, or that it has been beaten. */
export async function showMark(host: Host): Promise<void> {
  const { stage } = host
  const { mode, info } = stage.session
  if (info.origin !== 'daily') return
  const mark = (await loadPlan(host)).marks[mode]
  if (!mark || host.stage !== stage || stage.session.info.help.includes('autoplay')) return
  const text = sayMark(mark, measureLead(findDailyResult(stage.session.entry, mark), mark) > 0)
  showCaption(text)
  announce(text)
}

export async function afterGame(host: Host): Promise<void> {
  const { mode, info, entry } = host.stage.session
  if (isWorthStudying(entry)) minerFor(host).add([{ id: info.id, mode }])
  await showMark(host)
}
