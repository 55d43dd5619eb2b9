// Records are worked out from summaries whenever they are wanted, so deleting a game takes its record with it.

import type { Result } from '../save/game'
import { countedResult, type League } from './bests'
import { rankValue, type RecordEntry, setsRecords } from './summary'

export interface RankedResult<G extends RecordEntry = RecordEntry> {
  readonly game: G
  readonly result: Result
}

export interface Records<G extends RecordEntry = RecordEntry> {
  readonly topTen: readonly RankedResult<G>[]
  readonly topAssisted: readonly RankedResult<G>[]
  readonly started: number
  readonly finished: number
  readonly won: number
  readonly peak: number
  readonly fastestWinMs: number | null
}

export function variantRecords<G extends RecordEntry>(games: readonly G[], variant: string): Records<G> {
  const counted = games
    .filter((game) => game.variant === variant && setsRecords(game))
    .toSorted((a, b) => (a.startedAt < b.startedAt ? -1 : 1))
  const placings = (league: League): RankedResult<G>[] =>
    counted.flatMap((game) => {
      const result = countedResult(league, game)
      return result ? { game, result } : []
    })
  const merit = ({ game, result }: RankedResult<G>): number => rankValue(result, game.rankedBy)
  const top = (all: RankedResult<G>[]): RankedResult<G>[] => all.toSorted((a, b) => merit(b) - merit(a)).slice(0, 10)
  const results = placings('unaided')
  const winTimes = counted.flatMap(({ result }) => result.winMs ?? [])
  return {
    topTen: top(results),
    topAssisted: top(placings('assisted')),
    started: counted.filter(({ result }) => result.turns > 0).length,
    finished: counted.filter(({ result }) => result.ending !== null).length,
    won: counted.filter(({ result }) => result.ending === 'won').length,
    peak: results.reduce((peak, { result }) => Math.max(peak, result.peak), 0),
    fastestWinMs: winTimes.length ? winTimes.reduce((a, b) => Math.min(a, b)) : null,
  }
}

export interface Pace {
  readonly piecesASecond: number
  readonly keysAPiece: number
  /** The share of pieces placed with the fewest keys. */
  readonly finesse: number
}

/** A finished race's pace. It is worked out from the final position, so it is unknown after an undo. */
export function racePace({ game, result }: RankedResult): Pace | null {
  const { race, turns, over, score, playedMs } = game
  if (!race || !over || turns === 0 || turns !== result.turns || score !== result.score) return null
  return {
    piecesASecond: playedMs && (turns * 1000) / playedMs,
    keysAPiece: race.keys / turns,
    finesse: Math.max(0, 1 - race.faults / turns),
  }
}
