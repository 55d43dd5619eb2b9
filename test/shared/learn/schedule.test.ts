import * as v from 'valibot'
import { expect, test } from 'vitest'
import { nextSchedule, listPuzzles, dailySet } from '../../../src/shared/learn/schedule'
import { type Schedule, STUDY_SCHEMA } from '../../../src/shared/learn/study'
import { puzzle, study } from './studies'

const TODAY = '2026-03-10'
const daysTo = ({ due, lastSeen }: Schedule) => (Date.parse(due) - Date.parse(lastSeen)) / 86_400_000

test('a missed puzzle is back tomorrow, a known one ever later, and each card can be stored', () => {
  let card = nextSchedule(null, false, TODAY)
  const gaps = [daysTo(card)]
  for (let round = 0; round < 12; round++) {
    card = nextSchedule(card, true, card.due)
    gaps.push(daysTo(card))
    expect(v.is(STUDY_SCHEMA, study({ puzzles: [puzzle({ card })] }))).toBe(true)
  }
  expect(gaps[0]).toBe(1)
  expect(gaps.slice(1, 6).every((gap, at) => gap > gaps[at]!)).toBe(true)
  expect(daysTo(nextSchedule(card, false, card.due))).toBeLessThan(gaps.at(-1)! / 10)
})

test('a clock that was set back does no harm', () => {
  expect(nextSchedule(nextSchedule(null, true, TODAY), true, '2026-01-01').due > TODAY).toBe(true)
})

test('a day’s set mixes new puzzles with due ones, leaves out the rest, and shrinks as it is played', () => {
  const on = (due: string, lastSeen = '2026-03-01') => ({ ...nextSchedule(null, true, lastSeen), due })
  const own = [null, on('2026-03-11'), on(TODAY), on('2026-03-05'), null].map((card, turn) => puzzle({ turn, card }))
  const simulated = study({ isSimulated: true, puzzles: [puzzle({ turn: 9 })] })
  const turnsIn = (...more: ReturnType<typeof study>[]) =>
    dailySet(TODAY, listPuzzles([simulated, study({ puzzles: own }), ...more])).map((entry) => entry.puzzle.turn)
  expect(turnsIn()).toEqual([0, 3, 4, 2, 9])
  expect(turnsIn(study({ puzzles: Array(8).fill(puzzle({ card: on('2026-03-12', TODAY) })) }))).toEqual([0, 3])
})
