// A study is what is kept of one finished game for Learn: its mistakes by kind, a few figures, and its puzzles.

import * as v from 'valibot'
import { MODE_IDS, type ModeId, type StateOf } from '../engine'
import { GAMES } from '../games/games'
import { count, type FieldSchemas, flag, gameId, objectOf, listOf, oneOf, type Schema } from '../base/schema'
import { timestamp } from '../save/timestamp'

/** A puzzle's place in the schedule. Days are the player's own, as YYYY-MM-DD. */
export interface Schedule {
  readonly due: string
  readonly lastSeen: string
  readonly stability: number
  readonly difficulty: number
  readonly reps: number
  readonly lapses: number
}

export interface Puzzle {
  /** Of its game, counted from 0. */
  readonly turn: number
  /** As a save file has them. */
  readonly rules: unknown
  readonly position: unknown
  /** The coach's reason against the move that was played. */
  readonly kind: string
  /** Each move is in its game's own notation. The coach's own comes first. */
  readonly answers: readonly string[]
  readonly played: string
  /** Null until it has been tried. */
  readonly card: Schedule | null
}

export interface Findings {
  /** How many moves were judged. */
  readonly moves: number
  /** For each kind of reason, in the coach's own unit of severity. */
  readonly mistakes: Readonly<Record<string, { readonly count: number; readonly cost: number }>>
  readonly figures: Readonly<Record<string, number>>
  readonly puzzles: readonly Puzzle[]
}

export interface Study extends Findings {
  /** The stored game's id. A simulated game has one of its own, and is not stored. */
  readonly game: string
  readonly isSimulated: boolean
  readonly mode: ModeId
  readonly playedAt: string
  /** A game that has been played on since has another number of turns, and is studied again. */
  readonly turns: number
}

/** For each mode, the newest are kept. */
export const MAX_STUDIES = { own: 100, simulated: 20 }
export const MAX_PUZZLES = 8

export function puzzleState<M extends ModeId>(mode: M, { rules, position }: Puzzle): StateOf<M> {
  return GAMES[mode].readPosition(rules, position)
}

/** Newest first. */
export function withStudy(studies: readonly Study[], study: Study): Study[] {
  const all = [study, ...studies.filter(({ game }) => game !== study.game)]
  all.sort((a, b) => Number(b.playedAt > a.playedAt) - Number(b.playedAt < a.playedAt))
  const alike = all.filter(({ mode, isSimulated }) => mode === study.mode && isSimulated === study.isSimulated)
  const dropped = alike.slice(MAX_STUDIES[study.isSimulated ? 'simulated' : 'own'])
  return all.filter((other) => !dropped.includes(other))
}

function hasSoundPositions({ mode, puzzles }: Study): boolean {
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

const card = objectOf({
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
  card: v.nullable(card),
})

const study: Schema<Study> = objectOf({
  game: gameId,
  isSimulated: flag,
  mode: oneOf(MODE_IDS),
  playedAt: timestamp,
  turns: count,
  moves: count,
  mistakes: v.record(word, objectOf({ count, cost: amount })),
  figures: v.record(word, amount),
  puzzles: listOf(puzzle, MAX_PUZZLES),
})

export const STUDY_SCHEMA: Schema<Study> = v.pipe(study, v.check(hasSoundPositions))

export const STUDIES_SCHEMAS: FieldSchemas<{ studies: readonly Study[] }> = { studies: v.array(STUDY_SCHEMA) }

const STUDY_END = '\n    }'

/** Each study is read by itself, found by the indent that it was written with, so damage costs only those it touches. */
export function wholeStudiesIn(damaged: string): Study[] {
  return damaged.split(/^ {4}(?=\{)/m).flatMap((text) => {
    try {
      return [v.parse(STUDY_SCHEMA, JSON.parse(text.slice(0, text.indexOf(STUDY_END) + STUDY_END.length)))]
    } catch {
      return []
    }
  })
}
