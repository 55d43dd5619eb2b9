import { expect, test } from 'vitest'
import { createRng, seedRandom } from '../../../src/shared/engine'
import { dailySet, isDue } from '../../../src/shared/learn/due'
import { nextSchedule } from '../../../src/shared/learn/schedule'
import { type GamePuzzle, type Schedule, SCHEDULE_SCHEMA } from '../../../src/shared/learn/study'
import { puzzle, tried } from './studies'
import * as v from 'valibot'

const TODAY = '2026-03-10'
const DAY_MS = 86_400_000
const daysBetween = (from: string, to: string) => (Date.parse(to) - Date.parse(from)) / DAY_MS
const gap = ({ due, lastSeen }: Schedule) => daysBetween(lastSeen, due)
const untried = (turn: number, isSimulated = false) => ({
  ...tried({ puzzle: puzzle({ turn }), isSimulated }),
  schedule: null,
})

test('a missed puzzle is back tomorrow, a known one ever later, and each schedule can be stored', () => {
  let schedule = nextSchedule(null, false, TODAY)
  const gaps = [gap(schedule)]
  for (let round = 0; round < 12; round++) {
    schedule = nextSchedule(schedule, true, schedule.due)
    gaps.push(gap(schedule))
    expect(v.is(SCHEDULE_SCHEMA, schedule)).toBe(true)
  }
  expect(gaps[0]).toBe(1)
  expect(gaps.slice(1, 6).every((days, at) => days > gaps[at]!)).toBe(true)
  expect(gap(nextSchedule(schedule, false, schedule.due))).toBeLessThan(gaps.at(-1)! / 10)
})

test('a clock that was set back does no harm', () => {
  expect(nextSchedule(nextSchedule(null, true, TODAY), true, '2026-01-01').due > TODAY).toBe(true)
})

test('a day’s set has due puzzles before new ones, leaves out the rest, and shrinks as it is played', () => {
  const dueOn = (turn: number, due: string, lastSeen = '2026-03-01') =>
    tried({ puzzle: puzzle({ turn }), schedule: { ...nextSchedule(null, true, lastSeen), due } })
  const all = [
    untried(9, true),
    untried(0),
    dueOn(1, '2026-03-11'),
    dueOn(2, TODAY),
    dueOn(3, '2026-03-05'),
    untried(4),
  ]
  const turnsIn = (puzzles: GamePuzzle[]) => dailySet(TODAY, puzzles).map(({ puzzle }) => puzzle.turn)
  expect(turnsIn(all)).toEqual([3, 2, 0, 4, 9])
  expect(turnsIn([...all, ...Array(8).fill(dueOn(5, '2026-03-12', TODAY))])).toEqual([3, 2])
})

test('someone who gains a dozen puzzles a day and does each day’s set is never a week behind', () => {
  const rng = createRng(seedRandom(1))
  let puzzles: GamePuzzle[] = []
  let mostOverdue = 0
  for (let day = 0; day < 120; day++) {
    const today = new Date(Date.parse(TODAY) + day * DAY_MS).toJSON().slice(0, 10)
    puzzles = [...Array.from({ length: 12 }, (_, turn) => untried(turn)), ...puzzles]
    const set = dailySet(today, puzzles)
    puzzles = puzzles.map((one) =>
      set.includes(one) ? { ...one, schedule: nextSchedule(one.schedule, rng.below(10) < 7, today) } : one,
    )
    const overdue = puzzles.flatMap(({ schedule }) => (isDue(schedule, today) ? daysBetween(schedule!.due, today) : []))
    mostOverdue = Math.max(mostOverdue, ...overdue)
  }
  expect(mostOverdue).toBeLessThan(7)
  expect(puzzles.filter(({ schedule }) => schedule).length, 'new ones still get a turn').toBeGreaterThan(60)
})
