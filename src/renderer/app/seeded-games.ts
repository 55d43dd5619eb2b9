// Games that other people play too: today's game, and the one that a code names.

import { deepEqual, type ModeId, type RulesOf } from '../../shared/engine'
import { dailySeed } from '../../shared/games/daily'
import type { GameDescription } from '../../shared/games/description'
import type { Host } from '../contract/host'
import { main } from '../platform/bridge'
import { createGame, dateDaysAgo } from '../play/new-games'

/** The day whose daily game this is. Tomorrow counts too, since it has already begun for a friend further east. */
function findDailyDay<M extends ModeId>(game: GameDescription<M>, rules: RulesOf<M>, seed: number): string | undefined {
  const days = deepEqual(rules, game.defaultRules) ? [dateDaysAgo(0), dateDaysAgo(-1)] : []
  return days.find((day) => dailySeed(game.id, day) === seed)
}

/** A code for the daily game is the daily game, so an unfinished attempt at that is resumed. */
export async function playSeed<M extends ModeId>(
  host: Host,
  { mode, rules, seed }: { mode: M; rules: RulesOf<M>; seed: number },
): Promise<void> {
  const game: GameDescription<M> = host.games[mode].description
  const day = findDailyDay(game, rules, seed) ?? null
  const variant = game.variantKey(rules)
  const attempts = (await main.request('listGames')).filter((other) => other.seed === seed && other.variant === variant)
  const unfinished = day && attempts.find(({ origin, over }) => origin === 'daily' && !over)
  const resumed = unfinished && (await main.request('loadGame', unfinished.id))
  if (resumed) return host.sessions.resume(resumed)
  const firstAttempt = attempts.length === 0 && !(await main.request('deletedSeeds')).includes(seed)
  host.sessions.begin(createGame(mode, rules, { origin: day ? 'daily' : 'code', seed, day, firstAttempt }))
}

export function playDaily<M extends ModeId>(host: Host, mode: M): Promise<void> {
  const { defaultRules }: GameDescription<M> = host.games[mode].description
  return playSeed(host, { mode, rules: defaultRules, seed: dailySeed(mode, dateDaysAgo(0)) })
}
