// A game is a position and its history, with what is known about how it was played.

import type { HistoryData, ModeId, Standing, StateOf } from '../engine'
import type { GameDescription } from '../games/description'
import { GAMES } from '../games/games'
import { variantName } from '../games/variant-key'
import type { TurnRange } from './autoplayed'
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
  /** For a pasted or edited bucket: how many of its first pieces were given. The rest are random. */
  readonly givenShapes: number | null
  /** For an imported game: the player has said that they played it. */
  readonly isOwn?: boolean | undefined
  readonly startedAt: string
  readonly playedAt: string
  readonly playedMs: number
  readonly help: readonly Help[]
  /** Left out while every preview has been on screen. */
  readonly previews?: readonly PreviewChange[] | undefined
  /** Left out while autoplay has played no turn. */
  readonly autoplayed?: readonly TurnRange[] | undefined
  /** How many of its first turns are those of the game that it was continued from. */
  readonly sharedTurns?: number | undefined
  /** What was reached before any help, so that a later undo or hint cannot erase it. */
  readonly result: Result
  /** The best reached with undos and hints. It is noted at each help, so that the next undo cannot erase it. */
  readonly assisted: Result | null
}

export interface Game<M extends ModeId = ModeId> extends GameInfo {
  readonly mode: M
  readonly position: StateOf<M>
  readonly history: HistoryData<M>
}

/** A stored game names its mode. This is the one place where saving and records look up that mode's description. */
export function findDescription<M extends ModeId>({ mode }: Pick<Game<M>, 'mode'>): GameDescription<M> {
  return GAMES[mode]
}

export function getStanding<M extends ModeId>(game: Pick<Game<M>, 'mode' | 'position'>): Standing {
  return findDescription(game).engine.standing(game.position)
}

export function gameVariantName<M extends ModeId>(game: Pick<Game<M>, 'mode' | 'position'>): string {
  return variantName(findDescription(game).variantKey(game.position.rules))
}

/** Whether only the stage may show the position. This protects a record, so it ends once the game has had help. */
export function isSecret<M extends ModeId>(game: Pick<Game<M>, 'mode' | 'position' | 'help'>): boolean {
  return game.help.length === 0 && (findDescription(game).isSecret?.(game.position) ?? false)
}

export function toResult({ score, peak, turns, ending, over, splits }: Standing, winMs: number | null): Result {
  return { score, peak, turns, ending, over, splits, winMs }
}

export type GameStart = Pick<GameInfo, 'id' | 'origin' | 'startedAt'> &
  Partial<Pick<GameInfo, 'seed' | 'day' | 'firstAttempt' | 'givenShapes' | 'isOwn'>>

export function beginGame<M extends ModeId>(mode: M, position: StateOf<M>, start: GameStart): Game<M> {
  const standing = getStanding({ mode, position })
  return {
    seed: null,
    day: null,
    firstAttempt: true,
    givenShapes: null,
    ...start,
    playedAt: start.startedAt,
    playedMs: standing.clockMs ?? 0,
    help: [],
    result: toResult(standing, null),
    assisted: null,
    mode,
    position,
    history: { start: position, cursor: 0, log: '' },
  }
}

/** A second copy of a game. It counts as Assisted, as after an undo, and the results so far stay with the first. */
export function asBranch<M extends ModeId>(game: Game<M>): Game<M> {
  const result = { score: 0, peak: 0, turns: 0, ending: null, over: false, splits: [], winMs: null }
  return { ...game, result, assisted: null, help: game.help.includes('undo') ? game.help : [...game.help, 'undo'] }
}

/** Whether it began at the opening that its seed gives, and not at a position that somebody supplied. */
export function isFromSeed({ origin }: Pick<GameInfo, 'origin'>): boolean {
  return origin === 'new' || origin === 'daily' || origin === 'code'
}

/** A new game in which nothing has been played, so there is nothing to keep. */
export function isUntouched(game: Game): boolean {
  return isFromSeed(game) && game.help.length === 0 && getStanding(game).turns === 0 && !/\D/.test(game.history.log)
}
