// When a puzzle or a drill comes back, by the FSRS model of memory, and which puzzles make up a day's set.

import { createEmptyCard, fsrs, Rating, State } from 'ts-fsrs'
import type { GamePuzzle, Schedule } from './study'

/** At about half a minute each. */
export const PUZZLES_A_DAY = 10

// In whole days: a puzzle seen again within minutes is only remembered as a picture.
const scheduler = fsrs({ enable_short_term: false, enable_fuzz: false })

export function nextSchedule(last: Schedule | null, wasSolved: boolean, today: string): Schedule {
  // A clock that has been set back must not put this try before the last one.
  const now = last && last.lastSeen > today ? last.lastSeen : today
  const known = last && { ...last, state: State.Review, last_review: last.lastSeen }
  const next = scheduler.next({ ...createEmptyCard(now), ...known }, now, wasSolved ? Rating.Good : Rating.Again).card
  const { stability, difficulty, reps, lapses } = next
  return { due: next.due.toISOString().slice(0, 10), lastSeen: today, stability, difficulty, reps, lapses }
}

export function isDue(schedule: Schedule | null, today: string): boolean {
  return schedule !== null && schedule.due <= today
}

/** All that could be set today: due puzzles, the longest due first, then the player's new ones, then simulated ones. */
export function puzzlesWaiting(today: string, puzzles: readonly GamePuzzle[]): GamePuzzle[] {
  const due = puzzles.filter(({ schedule }) => isDue(schedule, today))
  const untried = puzzles.filter(({ schedule }) => !schedule)
  return [
    ...due.sort((a, b) => a.schedule!.due.localeCompare(b.schedule!.due)),
    ...untried.sort((a, b) => Number(a.isSimulated) - Number(b.isSimulated)),
  ]
}

export function countTried(today: string, puzzles: readonly GamePuzzle[]): number {
  return puzzles.filter(({ schedule }) => schedule?.lastSeen === today).length
}

/** What is left of today's set. */
export function dailySet(today: string, puzzles: readonly GamePuzzle[]): GamePuzzle[] {
  return puzzlesWaiting(today, puzzles).slice(0, Math.max(0, PUZZLES_A_DAY - countTried(today, puzzles)))
}
