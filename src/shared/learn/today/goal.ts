// What a player is working towards, and how far their games show that they have come.

import type { ModeId } from '../../engine'
import { baseVariant, parseVariantKey } from '../../games/variant-key'
import { type Goal, GOAL_KINDS, GOAL_TARGETS, type GoalKind } from '../../records/goals'
import type { Summary } from '../../records/summary'
import { isFromSeed } from '../../save/game'

/** Whose lessons, puzzles and daily game serve each kind of goal. */
export const GOAL_MODES: Readonly<Record<GoalKind, ModeId>> = {
  tile: '1024',
  lines: 'bucket',
  sprint: 'bucket',
  versus: 'bucket',
}

/** Reaching each of these targets raises a player's level by one. Having played at all is level 1. */
const LEVEL_TARGETS: Readonly<Record<GoalKind, readonly number[]>> = {
  tile: [256, 1024, 2048],
  lines: [50, 150],
  sprint: [180, 100, 60],
  versus: [1, 3, 5],
}

const GAMES_FOR_A_GUESS = 20

/** The kind of goal that someone who plays this variant probably has. */
export function findGoalKind({ mode, variant }: Pick<Summary, 'mode' | 'variant'>): GoalKind {
  if (mode === '1024') return 'tile'
  if (mode === 'versus' || baseVariant(variant) === 'survival') return 'versus'
  return variant === 'sprint' ? 'sprint' : 'lines'
}

/** The kind that the latest games spent most time on. The daily game is left out, since the plan itself asks for it. */
export function guessGoalKind(games: readonly Summary[]): GoalKind | undefined {
  const chosen = games.filter(({ origin }) => origin !== 'daily')
  const latest = (chosen.length > 0 ? chosen : games).slice(0, GAMES_FOR_A_GUESS)
  const time = (kind: GoalKind): number =>
    latest.reduce((total, game) => total + (findGoalKind(game) === kind ? game.playedMs + 1 : 0), 0)
  return latest.length > 0 ? GOAL_KINDS.toSorted((a, b) => time(b) - time(a))[0] : undefined
}

/** Undo and hints count towards tiles and lines, or someone who always uses them would stay a newcomer. */
function meetsGoal(game: Summary, { kind, target }: Goal): boolean {
  const { variant, result, assisted } = game
  if (findGoalKind(game) !== kind || !isFromSeed(game)) return false
  if (kind === 'sprint') return result.winMs !== null && result.winMs < target * 1000
  if (kind !== 'versus') return Math.max(result.peak, assisted?.peak ?? 0) >= target
  const level = variant === 'versus.coach' ? Infinity : Number(parseVariantKey(variant).values['level'])
  return game.mode === 'versus' && result.ending === 'won' && level >= target
}

/** The hardest target that one of the games has met. */
export function findReached(kind: GoalKind, games: readonly Summary[]): number | undefined {
  return GOAL_TARGETS[kind].findLast((target) => games.some((game) => meetsGoal(game, { kind, target })))
}

export function findNextGoal(kind: GoalKind, games: readonly Summary[]): Goal {
  const targets = GOAL_TARGETS[kind]
  const next = targets.indexOf(findReached(kind, games) ?? NaN) + 1
  return { kind, target: targets[next] ?? targets.at(-1)! }
}

export function isReached(goal: Goal, games: readonly Summary[]): boolean {
  return games.some((game) => meetsGoal(game, goal))
}

/** From 0, for someone who has not played this game, to 4. Skill at any variant counts for the whole game. */
export function estimateLevel(mode: ModeId, games: readonly Summary[]): number {
  if (!games.some((game) => GOAL_MODES[findGoalKind(game)] === mode)) return 0
  const steps = GOAL_KINDS.filter((kind) => GOAL_MODES[kind] === mode).map(
    (kind) => LEVEL_TARGETS[kind].filter((target) => isReached({ kind, target }, games)).length,
  )
  return 1 + Math.max(...steps)
}
