// When a puzzle or a drill comes back, by the FSRS model of memory.

import { createEmptyCard, fsrs, Rating, State } from 'ts-fsrs'
import type { Schedule } from './study'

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
