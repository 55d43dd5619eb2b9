// What Learn does as a game on the stage ends, and as a daily one begins.

import { formatCount } from '../../../shared/i18n/format'
import { say } from '../../../shared/i18n/say'
import { isWorthStudying } from '../../../shared/learn/progress'
import { announce } from '../../audio/announcer'
import type { Host } from '../../contract/host'
import { showCaption } from '../../ui/caption'
import { minerFor } from './studies'

export async function showPar(host: Host): Promise<void> {
  const { stage } = host
  const { mode, info } = stage.session
  if (info.origin !== 'daily' || info.seed === null) return
  const pars = await (await host.games[mode].learning?.())?.getPars?.(info.seed)
  if (!pars || host.stage !== stage || stage.loop.phase === 'autoplay') return
  const scores = pars.map(({ name, score }) => say('par.one', { name, score: formatCount(score) }))
  const text = say('par.line', { scores: scores.join(' · ') })
  showCaption(text)
  announce(text)
}

export async function afterGame(host: Host): Promise<void> {
  const { mode, info, entry } = host.stage.session
  const shown = showPar(host)
  if (host.games[mode].learning && isWorthStudying(entry)) minerFor(host).add([{ id: info.id, mode }])
  await shown
}
