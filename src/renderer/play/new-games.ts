// Creates new games.

import { type ModeId, MODES, type RandomState, type RulesOf, seedRandom, type StateOf } from '../../shared/engine'
import { findVariantMode, GAMES, type VariantId } from '../../shared/games/games'
import { beginGame, type Game, type GameStart, getStanding } from '../../shared/save/game'
import type { Settings } from '../../shared/settings/settings'

export function randomSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0]!
}

export function freshRandom(): RandomState {
  return seedRandom(randomSeed())
}

export function createGameAt<M extends ModeId>(
  mode: M,
  position: StateOf<M>,
  how: Omit<GameStart, 'id' | 'startedAt'>,
): Game<M> {
  return beginGame(mode, position, { id: crypto.randomUUID(), startedAt: new Date().toISOString(), ...how })
}

export function createGame<M extends ModeId>(mode: M, rules: RulesOf<M>, how: Partial<GameStart> = {}): Game<M> {
  const seed = how.seed ?? randomSeed()
  return createGameAt(mode, MODES[mode].start(rules, seed), { origin: 'new', ...how, seed })
}

export function createVariantGame(variant: VariantId, options: Settings): Game {
  const mode = findVariantMode(variant)
  return createGame(mode, GAMES[mode].variants[variant]!(options))
}

/** A new game by the rules of the last one. */
export function createNextGame<M extends ModeId>(mode: M, last: StateOf<M> | undefined): Game<M> {
  return createGame(mode, last ? GAMES[mode].nextRules(last.rules) : GAMES[mode].defaultRules)
}

/** The local date as YYYY-MM-DD. */
export function dateDaysAgo(daysAgo: number): string {
  const now = new Date()
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() - daysAgo)).toISOString().slice(0, 10)
}

/** A game that ended on an earlier day gives way to a fresh board. So does a daily game that was left at its win. */
export function isOverSinceYesterday(game: Pick<Game, 'mode' | 'position' | 'origin' | 'playedAt'>): boolean {
  const { over, turns } = getStanding(game)
  const isLeftAtWin = game.origin === 'daily' && 'wonAt' in game.position && game.position.wonAt === turns
  return (over || isLeftAtWin) && Date.parse(game.playedAt) < new Date().setHours(0, 0, 0, 0)
}
