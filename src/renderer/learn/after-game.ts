// What Learn does as a game on the stage ends, and as a daily one begins.

import { isWorthStudying } from '../../shared/learn/progress'
import { formatCount } from '../../shared/i18n/format'
import { say } from '../../shared/i18n/say'
import type { App } from '../app'
import { announce } from '../feedback/announcer'
import { showCaption } from '../stage/caption'
import { LEARNED_MODES, learningOf, loadGames } from './learned'
import { minerFor } from './studies'

export async function showPar(app: Pick<App, 'stage'>): Promise<void> {
  const { stage } = app
  const { mode, info } = stage.session
  if (info.origin !== 'daily' || info.seed === null || !LEARNED_MODES.includes(mode)) return
  await loadGames()
  const pars = await learningOf(mode).parsOn?.(info.seed)
  if (!pars || app.stage !== stage || stage.seat.phase === 'autoplay') return
  const scores = pars.map(({ name, score }) => say('par.one', { name, score: formatCount(score) }))
  const text = say('par.line', { scores: scores.join(' · ') })
  showCaption(text)
  announce(text)
}

export async function afterGame(app: Pick<App, 'stage'>): Promise<void> {
  const { mode, info, entry } = app.stage.session
  const shown = showPar(app)
  if (LEARNED_MODES.includes(mode) && isWorthStudying(entry)) minerFor(app).add([{ id: info.id, mode }])
  await shown
}
