// When a puzzle comes back, by the FSRS model of memory, and which puzzles make up a day's set.

import { createEmptyCard, fsrs, Rating, State } from 'ts-fsrs'
import type { Schedule, Puzzle, Study } from './study'

/** At about half a minute each. */
export const PUZZLES_A_DAY = 10

// In whole days: a puzzle seen again within minutes is remembered as a picture.
const scheduler = fsrs({ enable_short_term: false, enable_fuzz: false })

export function nextSchedule(card: Schedule | null, wasSolved: boolean, today: string): Schedule {
  // A clock that has been set back must not put this try before the last one.
  const now = card && card.lastSeen > today ? card.lastSeen : today
  const known = card && { ...card, state: State.Review, last_review: card.lastSeen }
  const next = scheduler.next({ ...createEmptyCard(now), ...known }, now, wasSolved ? Rating.Good : Rating.Again).card
  const { stability, difficulty, reps, lapses } = next
  return { due: next.due.toISOString().slice(0, 10), lastSeen: today, stability, difficulty, reps, lapses }
}

export interface GamePuzzle {
  readonly study: Study
  readonly puzzle: Puzzle
}

export function listPuzzles(studies: readonly Study[]): GamePuzzle[] {
  return studies.flatMap((study) => study.puzzles.map((puzzle) => ({ study, puzzle })))
}

/**
 * All that could be set today. Those that are due, the longest first, take turns with new ones, so that neither a
 * backlog nor a run of lost games shuts the other out. New ones of a simulated player's come last.
 */
export function puzzlesWaiting(today: string, entries: readonly GamePuzzle[]): GamePuzzle[] {
  const due = entries.filter(({ puzzle: { card } }) => card && card.due <= today)
  due.sort((a, b) => a.puzzle.card!.due.localeCompare(b.puzzle.card!.due))
  const fresh = entries.filter(({ puzzle }) => !puzzle.card)
  const own = fresh.filter(({ study }) => !study.isSimulated)
  const inTurns = Array.from({ length: Math.max(due.length, own.length) }, (_, at) => [own[at] ?? [], due[at] ?? []])
  return [...inTurns.flat(2), ...fresh.filter(({ study }) => study.isSimulated)]
}

export function countTried(today: string, entries: readonly GamePuzzle[]): number {
  return entries.filter(({ puzzle }) => puzzle.card?.lastSeen === today).length
}

/** What is left of today's set. */
export function dailySet(today: string, entries: readonly GamePuzzle[]): GamePuzzle[] {
  return puzzlesWaiting(today, entries).slice(0, Math.max(0, PUZZLES_A_DAY - countTried(today, entries)))
}
