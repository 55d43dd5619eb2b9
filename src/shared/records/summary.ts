// What lists and records need to know about a game, so that they never have to open its file.

import type { Ending, ModeId, RankedBy } from '../engine'
import type { Race } from '../games/description'
import {
  findDescription,
  type Game,
  type GameInfo,
  getStanding,
  isFromSeed,
  isSecret,
  type Result,
  toResult,
} from '../save/game'

/** Raise this when summaries or bests are worked out differently. The stored ones are then rebuilt from the games. */
export const SUMMARY_REVISION = 6

/** What decides a game's place among the records. */
export interface RecordEntry extends GameInfo {
  readonly mode: ModeId
  /** The variant's key. */
  readonly variant: string
  readonly rankedBy: RankedBy
  readonly hasGoal: boolean
  readonly race: Race | null
  /** Where the game stands now, including moves made with help. */
  readonly score: number
  readonly turns: number
  readonly ending: Ending | null
  readonly over: boolean
}

export interface Summary extends RecordEntry {
  /** The board's thumbnail. It is empty for a race under way, which must not be studied while its clock is stopped. */
  readonly picture: readonly string[]
  /** For Survival, and for a match against the computer. */
  readonly attackPerMinute: number | null
}

export interface ListedGame extends Summary {
  /** The name of the player's own file that it was saved to, opened from or tried from. */
  readonly fileName?: string | undefined
  /** It is its mode's current game. Any other that has no ending was abandoned, unless it was imported. */
  readonly isCurrent: boolean
}

/** A race or a game of Survival. */
export function isRun({ race, rankedBy }: RecordEntry): boolean {
  return race !== null || rankedBy === 'duration'
}

/** Larger is better. */
export function rankValue(result: Result, rankedBy: RankedBy): number {
  return rankedBy === 'time' ? -(result.winMs ?? Number.MAX_SAFE_INTEGER) : result.score
}

type Played<M extends ModeId> = Omit<Game<M>, 'history'>

/** The best that a game has reached with undos or hints, including its position now. Autoplay adds nothing to it. */
export function bestAssistedResult<M extends ModeId>(game: Played<M>): Result | null {
  const { position, help, assisted } = game
  if (help.length === 0 || help.includes('autoplay')) return assisted
  const description = findDescription(game)
  const standing = getStanding(game)
  const before = assisted ?? game.result
  const now = toResult(standing, standing.over && standing.ending === 'won' ? standing.clockMs : null)
  // A finished race beats an unfinished one, whatever their scores.
  const finished = [now, before].filter(({ ending }) => ending === 'won')
  if (description.raceProgress?.(position) && finished.length === 1) return finished[0]!
  const rankedBy = description.engine.rankedBy(position.rules)
  const better = rankValue(now, rankedBy) >= rankValue(before, rankedBy) ? now : before
  // Undoing the end of a game does not make it unfinished, as that would take the daily game out of the day's plan.
  return { ...better, ending: better.ending ?? before.ending ?? now.ending }
}

export function toRecordEntry<M extends ModeId>(game: Played<M>): RecordEntry {
  const { position, ...info } = game
  const description = findDescription(game)
  const { score, turns, ending, over } = getStanding(game)
  return {
    ...info,
    assisted: bestAssistedResult(game),
    variant: description.variantKey(position.rules),
    rankedBy: description.engine.rankedBy(position.rules),
    hasGoal: description.hasGoal(position.rules),
    race: description.raceProgress?.(position) ?? null,
    score,
    turns,
    ending,
    over,
  }
}

export function summarize<M extends ModeId>({ history: _, ...game }: Game<M>): Summary {
  const description = findDescription(game)
  return {
    ...toRecordEntry(game),
    picture: isSecret(game) ? [] : description.thumbnail(game.position),
    attackPerMinute: description.attackPerMinute?.(game.position) ?? null,
  }
}

/** Only a first attempt from a standard opening can set a record. */
export function setsRecords(game: Pick<GameInfo, 'origin' | 'firstAttempt'>): boolean {
  return isFromSeed(game) && game.firstAttempt
}

/** What, if anything, sets a game apart from an ordinary one. */
export function gameTag(info: GameInfo): 'assisted' | 'unranked' | 'daily' | 'imported' | null {
  if (info.origin === 'imported') return 'imported'
  if (!setsRecords(info)) return 'unranked'
  if (info.help.length > 0) return 'assisted'
  return info.origin === 'daily' ? 'daily' : null
}
