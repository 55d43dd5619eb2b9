// Which puzzles and openers are waiting on a day.

import { OPENER_IDS } from '../games/bucket/openers'
import type { Learned } from './learned'
import type { GamePuzzle, Schedule } from './study'

/** At about half a minute each. */
export const PUZZLES_A_DAY = 10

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

/** The ids of the openers that the player has kept, and of the built-in ones that they have drilled. */
export function listOpeners({ openers, drills }: Learned): string[] {
  const builtIn = OPENER_IDS.flatMap((id) => [id, `${id}-mirrored`]).filter((id) => drills[id]?.schedule)
  return [...Object.keys(openers), ...builtIn]
}

/** The longest due first, and then the kept ones that were never played. */
export function listDueOpeners(learned: Learned, today: string): string[] {
  const dueDate = (id: string): string => learned.drills[id]?.schedule?.due ?? today
  return listOpeners(learned)
    .filter((id) => dueDate(id) <= today)
    .sort((a, b) => dueDate(a).localeCompare(dueDate(b)))
}
