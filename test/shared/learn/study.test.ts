import { expect, test } from 'vitest'
import { listPuzzles, MAX_STUDIES, newestStudies } from '../../../src/shared/learn/study'
import { puzzle, study, tried } from './studies'

test('a game that is studied again keeps its schedules, even for a puzzle that is not found again', () => {
  const [kept, gone] = [40, 50].map((turn) => tried({ puzzle: puzzle({ turn }) }))
  const otherBoard = puzzle({ turn: 50, position: { board: [] } })
  const again = study({ turns: 200, puzzles: [puzzle({ turn: 40, answers: ['up'] }), otherBoard] })
  expect(listPuzzles({ studies: [again], tried: [kept!, gone!] })).toEqual([
    kept,
    gone,
    { ...kept, puzzle: otherBoard, schedule: null },
  ])
})

test('only the oldest studies of the same mode and kind make room for new ones', () => {
  const many = (length: number, name: string, changes = {}) =>
    Array.from({ length }, (_, at) => study({ game: `${name}-${at}`, playedAt: new Date(at).toJSON(), ...changes }))
  const own = many(MAX_STUDIES.own + 1, 'own')
  const simulated = many(MAX_STUDIES.simulated + 1, 'simulated', { isSimulated: true })
  const all = [...many(1, 'bucket', { mode: 'bucket' }), ...own, ...simulated]
  const kept = newestStudies(all)
  expect(all.filter((one) => !kept.includes(one))).toEqual([own[0], simulated[0]])
  expect(kept[0]).toBe(own.at(-1))
})
