import { MERGE_VARIANTS } from '../../../src/shared/engine'
import { nextSchedule } from '../../../src/shared/learn/schedule'
import type { Puzzle, Study, TriedPuzzle } from '../../../src/shared/learn/study'

export const puzzle = (changes: Partial<Puzzle> = {}): Puzzle => ({
  turn: 40,
  rules: MERGE_VARIANTS['1024'],
  position: {
    board: [
      [0, 0, 0, 0],
      [1, 0, 0, 0],
      [2, 4, 0, 0],
      [32, 8, 8, 0],
    ],
  },
  kind: 'leaves-corner',
  answers: ['left'],
  played: 'right',
  ...changes,
})

export const study = (changes: Partial<Study> = {}): Study => ({
  game: 'studied-game',
  isSimulated: false,
  mode: '1024',
  playedAt: '2026-03-01T00:00:00.000Z',
  turns: 100,
  moves: 100,
  mistakes: {},
  figures: {},
  puzzles: [puzzle()],
  ...changes,
})

export const tried = (changes: Partial<TriedPuzzle> = {}): TriedPuzzle => ({
  game: 'studied-game',
  isSimulated: false,
  mode: '1024',
  playedAt: '2026-03-01T00:00:00.000Z',
  puzzle: puzzle(),
  schedule: nextSchedule(null, false, '2026-03-01'),
  ...changes,
})
