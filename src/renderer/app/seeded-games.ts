// Games that other people play too: today's game, and the one that a code names.

import type { ModeId, RulesOf } from '../../shared/engine'
import { dailySeed } from '../../shared/games/daily'
import { GAMES, variantKey } from '../../shared/games/games'
import type { Host } from '../contract/host'
import { main } from '../platform/bridge'
import { createGame, dateDaysAgo } from '../play/new-games'

/** With a `day` this is the daily game, and an unfinished attempt at it is resumed. */
export async function playSeed<M extends ModeId>(
  host: Host,
  deal: { mode: M; rules: RulesOf<M>; seed: number },
  day: string | null = null,
): Promise<void> {
  const { mode, rules, seed } = deal
  const variant = variantKey(mode, rules)
  const attempts = (await main.request('listGames')).filter((game) => game.seed === seed && game.variant === variant)
  const unfinished = day && attempts.find((game) => game.origin === 'daily' && !game.over)
  const resumed = unfinished && (await main.request('loadGame', unfinished.id))
  if (resumed) return host.resume(resumed)
  const firstAttempt = attempts.length === 0 && !(await main.request('deletedSeeds')).includes(seed)
  host.begin(createGame(mode, rules, { origin: day ? 'daily' : 'code', seed, day, firstAttempt }))
}

export async function playDaily<M extends ModeId>(host: Host, mode: M): Promise<void> {
  const day = dateDaysAgo(0)
  await playSeed(host, { mode, rules: GAMES[mode].defaultRules, seed: dailySeed(mode, day) }, day)
}
