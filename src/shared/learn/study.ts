// A study is what Learn found in one finished game: its mistakes by kind, a few figures, and its puzzles. A puzzle that
// has been tried is also kept by itself, so it stays when its study is dropped or made again.

import { count, flag, gameId, listOf, objectOf, oneOf, type Schema } from '../base/schema'
import { MODE_IDS, type ModeId, seedFromText, type StateOf } from '../engine'
import { GAMES } from '../games/games'
import { timestamp } from '../save/timestamp'
import * as v from 'valibot'

/** When a puzzle or a drill comes back. Days are the player's own, as YYYY-MM-DD. */
export interface Schedule {
  readonly due: string
  readonly lastSeen: string
  readonly stability: number
  readonly difficulty: number
  readonly reps: number
  readonly lapses: number
}

export interface Puzzle {
  /** The turn of its game, counted from 0. */
  readonly turn: number
  /** As a save file has them. */
  readonly rules: unknown
  readonly position: unknown
  /** The coach's reason against the move that was played. */
  readonly kind: string
  /** Each move is in its game's own notation. The coach's choice comes first. */
  readonly answers: readonly string[]
  readonly played: string
}

export interface Findings {
  /** How many moves were judged. */
  readonly moves: number
  /** For each kind of reason, in the coach's own unit of severity. */
  readonly mistakes: Readonly<Record<string, { readonly count: number; readonly cost: number }>>
  readonly figures: Readonly<Record<string, number>>
  readonly puzzles: readonly Puzzle[]
}

/** The game that a study or a puzzle comes from. */
interface Source {
  /** The stored game's id. A simulated game has an id too, but is not stored. */
  readonly game: string
  readonly isSimulated: boolean
  readonly mode: ModeId
  readonly playedAt: string
}

export interface Study extends Source, Findings {
  /** A game that has been played on since has another number of turns, and is studied again. */
  readonly turns: number
}

export interface GamePuzzle extends Source {
  readonly puzzle: Puzzle
  /** Null until it has been tried. */
  readonly schedule: Schedule | null
}

export interface TriedPuzzle extends GamePuzzle {
  readonly schedule: Schedule
}

export interface StoredPuzzles {
  /** Newest first. */
  readonly studies: readonly Study[]
  readonly tried: readonly TriedPuzzle[]
}

export const MAX_STUDIES = { own: 100, simulated: 20 }
export const MAX_PUZZLES = 8

export function puzzleState<M extends ModeId>(mode: M, { rules, position }: Puzzle): StateOf<M> {
  return GAMES[mode].readPosition(rules, position)
}

/** The same on every computer, and each time that the game is studied. */
export function puzzleId({ game, puzzle }: Pick<GamePuzzle, 'game' | 'puzzle'>): string {
  return `${game}-${puzzle.turn}-${seedFromText(JSON.stringify(puzzle.position)).toString(36)}`
}

/** Every puzzle once: the tried ones, and then the untried ones in the studies' order. */
export function listPuzzles({ studies, tried }: StoredPuzzles): GamePuzzle[] {
  const triedIds = new Set(tried.map(puzzleId))
  const all = studies.flatMap(({ game, isSimulated, mode, playedAt, puzzles }) =>
    puzzles.map((puzzle) => ({ game, isSimulated, mode, playedAt, puzzle, schedule: null })),
  )
  return [...tried, ...all.filter((puzzle) => !triedIds.has(puzzleId(puzzle)))]
}

/** The studies that there is room for, newest first. Each mode has its own room, and so do simulated games. */
export function newestStudies(studies: readonly Study[]): Study[] {
  const counts = new Map<string, number>()
  return studies
    .toSorted((a, b) => (a.playedAt + a.game < b.playedAt + b.game ? 1 : -1))
    .filter(({ mode, isSimulated }) => {
      const group = `${mode} ${isSimulated}`
      counts.set(group, (counts.get(group) ?? 0) + 1)
      return counts.get(group)! <= MAX_STUDIES[isSimulated ? 'simulated' : 'own']
    })
}

function areReadable(mode: ModeId, puzzles: readonly Puzzle[]): boolean {
  try {
    return puzzles.every((puzzle) => puzzleState(mode, puzzle))
  } catch {
    return false
  }
}

const word = v.pipe(v.string(), v.maxLength(60))
const amount = v.pipe(v.number(), v.finite(), v.minValue(0))
const day = v.pipe(v.string(), v.isoDate())
const between = (min: number, max: number): Schema<number> => v.pipe(v.number(), v.minValue(min), v.maxValue(max))

export const SCHEDULE_SCHEMA: Schema<Schedule> = objectOf({
  due: day,
  lastSeen: day,
  stability: between(0.001, 36_500),
  difficulty: between(1, 10),
  reps: count,
  lapses: count,
})

const puzzle = objectOf({
  turn: count,
  rules: v.unknown(),
  position: v.unknown(),
  kind: word,
  answers: listOf(word, 100),
  played: word,
})

const source = { game: gameId, isSimulated: flag, mode: oneOf(MODE_IDS), playedAt: timestamp }

export const STUDY_SCHEMA: Schema<Study> = v.pipe(
  objectOf({
    ...source,
    turns: count,
    moves: count,
    mistakes: v.record(word, objectOf({ count, cost: amount })),
    figures: v.record(word, amount),
    puzzles: listOf(puzzle, MAX_PUZZLES),
  }),
  v.check(({ mode, puzzles }) => areReadable(mode, puzzles)),
)

export const TRIED_SCHEMA: Schema<TriedPuzzle> = v.pipe(
  objectOf({ ...source, puzzle, schedule: SCHEDULE_SCHEMA }),
  v.check((tried) => areReadable(tried.mode, [tried.puzzle])),
)
