// A game is a position and its history, with what is known about how it was played.

import { type HistoryData, type ModeId, MODES, type Standing, type StateOf } from '../engine'
import { GAMES, variantKey } from '../games/games'
import { variantName } from '../games/variant-key'
import type { PreviewChange } from './previews'

/**
 * `continued` is a game taken up from another one: from its replay, or from a file that was altered.
 * `imported` was played in another program, or taken up from such a game.
 */
export const ORIGINS = ['new', 'daily', 'code', 'edited', 'continued', 'imported'] as const
export type Origin = (typeof ORIGINS)[number]

export const HELPS = ['undo', 'hint', 'autoplay'] as const
export type Help = (typeof HELPS)[number]

export interface Result extends Omit<Standing, 'clockMs'> {
  /** The time played when the game was won. */
  readonly winMs: number | null
}

export interface GameInfo {
  readonly id: string
  readonly origin: Origin
  /** Null for a game that did not begin at its seed's own opening. */
  readonly seed: number | null
  /** The date of a daily game, as YYYY-MM-DD. */
  readonly day: string | null
  readonly firstAttempt: boolean
  /** How many of a set-up's first shapes came with it, where that is known. The rest were dealt. */
  readonly givenShapes: number | null
  /** For an imported game: the player has said that they played it. */
  readonly isOwn?: boolean | undefined
  readonly startedAt: string
  readonly playedAt: string
  readonly playedMs: number
  readonly help: readonly Help[]
  /** Left out while every preview has been on screen. */
  readonly previews?: readonly PreviewChange[] | undefined
  /** What was reached before any help, so that a later undo or hint cannot erase it. */
  readonly result: Result
  /** The best reached with undos and hints, as of the latest help, so that further help cannot erase that either. */
  readonly assisted: Result | null
}

export interface Game<M extends ModeId = ModeId> extends GameInfo {
  readonly mode: M
  readonly position: StateOf<M>
  readonly history: HistoryData<M>
}

export function getStanding<M extends ModeId>({ mode, position }: Pick<Game<M>, 'mode' | 'position'>): Standing {
  return MODES[mode].standing(position)
}

export function gameVariantName<M extends ModeId>({ mode, position }: Pick<Game<M>, 'mode' | 'position'>): string {
  return variantName(variantKey(mode, position.rules))
}

/** Nothing but the stage may show it. Once a game has had help, there is no record left to guard. */
export function isSecret<M extends ModeId>({
  mode,
  position,
  help,
}: Pick<Game<M>, 'mode' | 'position' | 'help'>): boolean {
  return help.length === 0 && (GAMES[mode].isSecret?.(position) ?? false)
}

export function toResult({ score, peak, turns, ending, over, splits }: Standing, winMs: number | null): Result {
  return { score, peak, turns, ending, over, splits, winMs }
}

export type GameStart = Pick<GameInfo, 'id' | 'origin' | 'startedAt'> &
  Partial<Pick<GameInfo, 'seed' | 'day' | 'firstAttempt' | 'givenShapes' | 'isOwn'>>

export function beginGame<M extends ModeId>(mode: M, position: StateOf<M>, beginning: GameStart): Game<M> {
  const standing = MODES[mode].standing(position)
  return {
    seed: null,
    day: null,
    firstAttempt: true,
    givenShapes: null,
    ...beginning,
    playedAt: beginning.startedAt,
    playedMs: standing.clockMs ?? 0,
    help: [],
    result: toResult(standing, null),
    assisted: null,
    mode,
    position,
    history: { start: position, cursor: 0, log: '' },
  }
}

/** A second copy of a game. It stands as after an undo, and the results so far stay with the first. */
export function asBranch<M extends ModeId>(game: Game<M>): Game<M> {
  const result = { score: 0, peak: 0, turns: 0, ending: null, over: false, splits: [], winMs: null }
  return { ...game, result, assisted: null, help: game.help.includes('undo') ? game.help : [...game.help, 'undo'] }
}

/** Whether it began at a seed's own opening, rather than at a position that somebody brought. */
export function isFromSeed({ origin }: Pick<GameInfo, 'origin'>): boolean {
  return origin === 'new' || origin === 'daily' || origin === 'code'
}

/** Dealt and never played: there is nothing in it to keep. */
export function isUntouched(game: Game): boolean {
  return isFromSeed(game) && game.help.length === 0 && getStanding(game).turns === 0 && !/\D/.test(game.history.log)
}
