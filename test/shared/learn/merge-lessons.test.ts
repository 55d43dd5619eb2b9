import { expect, test } from 'vitest'
import { playTurn } from '../../../src/shared/learn/exercise'
import { MERGE_LESSONS } from '../../../src/shared/learn/merge/lessons'
import { ruleOn, testLessons } from './support'

const taskOf = (id: string, seed = 1) =>
  MERGE_LESSONS.flatMap(({ steps }) => steps)
    .find((step) => step.id === id)!
    .taskFor(seed)

testLessons(
  MERGE_LESSONS,
  ['RULD', 'ULDR', 'LURD'].map((round) => round.repeat(12).split('')),
)

test('any move that meets the goal passes', () => {
  expect(['L', 'R', 'U', 'D'].map((move) => ruleOn(taskOf('sliding.pair'), [move]).kind)).toEqual([
    'met',
    'met',
    'wrong',
    'wrong',
  ])
})

test.each([1, 2, 3, 4, 5])('luck neither rescues a careless move nor spoils a sound one (seed %i)', (seed) => {
  const left = ruleOn(taskOf('corner.stay', seed), ['R'])
  expect(left).toMatchObject({ why: { kind: 'left-corner', tile: 32 } })
  expect(left.after.board[3]![0]).toBe(1)
  // Only one new tile in five makes the block, and only two in three leave the corner free.
  expect(ruleOn(taskOf('three-ways.block', seed), ['R'])).toMatchObject({ why: { kind: 'only-up' } })
  expect(ruleOn(taskOf('recovery.beside', seed), ['U', 'L']).kind).toBe('met')
})

test('what follows a slip shows the trouble: the tile cannot get home', () => {
  const task = taskOf('corner.stay')
  const slip = ruleOn(task, ['R'])
  const sequel = slip.kind === 'wrong' ? slip.sequel! : []
  expect(sequel).toHaveLength(2)
  expect(playTurn(task, slip.after, sequel).after.board[3]![0]).not.toBe(32)
})
