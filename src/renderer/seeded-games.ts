// Games that other people play too: today's game, and the one that a code names.

import type { ModeId, RulesOf } from '../shared/engine'
import { GAMES, variantKey } from '../shared/games/games'
import { dailySeed } from '../shared/games/daily'
import type { App } from './app'
import { main } from './bridge'
import { dayAt, dealtGame } from './play/new-games'

/** With a day, it is that day's game, and one that is under way is taken up again. */
export async function playSeed<M extends ModeId>(
  app: Pick<App, 'stage' | 'begin' | 'resume'>,
  deal: { mode: M; rules: RulesOf<M>; seed: number },
  day: string | null = null,
): Promise<void> {
  const { mode, rules, seed } = deal
  app.stage.halt()
  const variant = variantKey(mode, rules)
  const attempts = (await main.request('listGames')).filter((game) => game.seed === seed && game.variant === variant)
  const unfinished = day && attempts.find((game) => game.origin === 'daily' && !game.over)
  const resumed = unfinished && (await main.request('loadGame', unfinished.id))
  if (resumed) return app.resume(resumed)
  const firstAttempt = attempts.length === 0 && !(await main.request('deletedSeeds')).includes(seed)
  app.begin(dealtGame(mode, rules, { origin: day ? 'daily' : 'code', seed, day, firstAttempt }))
}

export async function playDaily<M extends ModeId>(
  app: Pick<App, 'stage' | 'begin' | 'resume'>,
  mode: M,
): Promise<void> {
  const day = dayAt(0)
  await playSeed(app, { mode, rules: GAMES[mode].defaultRules, seed: dailySeed(mode, day) }, day)
  import('./learn/after-game').then(({ showPar }) => showPar(app)).catch(console.error)
}
