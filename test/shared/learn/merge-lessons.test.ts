import { expect, test } from 'vitest'
import { playGame } from '../../../src/shared/ai/merge'
import { largestOffSnake } from '../../../src/shared/ai/merge/board/structure'
import { ACTION_BY_DIRECTION, DIRECTIONS, largestTile, MERGE_VARIANTS, slide } from '../../../src/shared/engine'
import { MERGE_GAME } from '../../../src/shared/games/merge'
import { variantName } from '../../../src/shared/games/variant-key'
import { beginGame } from '../../../src/shared/save/game'
import { readGame } from '../../../src/shared/save/read-game'
import { writeGame } from '../../../src/shared/save/write-game'
import { playTurn } from '../../../src/shared/learn/exercise'
import { dealEndgame, ENDGAME_TILES } from '../../../src/shared/learn/merge/endgame'
import { MERGE_LESSONS } from '../../../src/shared/learn/merge/lessons'
import { strongPlayer } from '../../../bench/coach/merge-players'
import { models } from '../ai/merge/support'
import { ruleOn, testLessons } from './support'

const findTask = (id: string, seed = 1) =>
  MERGE_LESSONS.flatMap(({ steps }) => steps)
    .find((step) => step.id === id)!
    .taskFor(seed)

testLessons(
  MERGE_LESSONS,
  ['RULD', 'ULDR', 'LURD'].map((round) => round.repeat(12).split('')),
)

test('any move that meets the goal passes', () => {
  expect(['L', 'R', 'U', 'D'].map((move) => ruleOn(findTask('sliding.pair'), [move]).kind)).toEqual([
    'met',
    'met',
    'wrong',
    'wrong',
  ])
})

test.each([1, 2, 3, 4, 5])('luck neither rescues a careless move nor spoils a sound one (seed %i)', (seed) => {
  const left = ruleOn(findTask('corner.stay', seed), ['R'])
  expect(left).toMatchObject({ why: { kind: 'left-corner', tile: 32 } })
  expect(left.after.board[3]![0]).toBe(1)
  // Only one new tile in five makes the block, and only two in three leave the corner free.
  expect(ruleOn(findTask('three-ways.block', seed), ['R'])).toMatchObject({ why: { kind: 'only-up' } })
  expect(ruleOn(findTask('recovery.beside', seed), ['U', 'L']).kind).toBe('met')
})

test('what follows a slip shows the trouble: the tile cannot get home', () => {
  const task = findTask('corner.stay')
  const slip = ruleOn(task, ['R'])
  const sequel = slip.kind === 'wrong' ? slip.sequel! : []
  expect(sequel).toHaveLength(2)
  expect(playTurn(task, slip.after, sequel).after.board[3]![0]).not.toBe(32)
})

test('no lesson after the one on the corner accepts a move that gives the corner up', () => {
  const later = MERGE_LESSONS.slice(MERGE_LESSONS.findIndex(({ id }) => id === 'corner') + 1)
  const isHome = (board) => board[3][0] === largestTile(board)
  // In this step nothing else moves.
  const steps = later.flatMap((lesson) => lesson.steps).filter(({ id }) => id !== 'recovery.forced')
  for (const step of steps) {
    for (const task of [1, 2, 3].map((seed) => step.taskFor(seed)).filter(({ start }) => isHome(start.board))) {
      const leaving = DIRECTIONS.filter((direction) => !isHome(slide(task.start.board, direction).board))
      for (const direction of leaving)
        expect(ruleOn(task, [ACTION_BY_DIRECTION[direction]]).kind, step.id).toBe('wrong')
    }
  }
})

test.each(ENDGAME_TILES)('an endgame to %i has its snake in order, and can be won in about two minutes', (tile) => {
  const starts = [1, 2, 3].map((seed) => dealEndgame(tile, seed))
  expect(new Set(starts.map(({ board }) => board.join())).size).toBe(3)
  for (const { board } of starts) {
    expect([board[3][0], largestOffSnake(board.toReversed()) < 8]).toEqual([tile / 2, true])
  }
  const won = starts.map((start) => playGame(start, strongPlayer(models)).end.wonAt).filter((moves) => moves !== null)
  expect(Math.min(...won)).toBeLessThan(120)
})

test('the snake lesson tells a tile that left its place from one that was made out of place', () => {
  expect(ruleOn(findTask('snake.bend'), ['L']).why).toEqual({ kind: 'made-off-snake', tile: 128 })
  expect(ruleOn(findTask('snake.open'), ['L']).why).toEqual({ kind: 'left-snake', tile: 64 })
})

test.each(ENDGAME_TILES)('a saved endgame to %i has its name, and is followed by a game of 2048', (tile) => {
  const startedAt = '2026-01-01T00:00:00.000Z'
  const text = writeGame(
    beginGame('1024', dealEndgame(tile, 1), { id: crypto.randomUUID(), origin: 'edited', startedAt }),
  )
  const { rules } = readGame(text, startedAt).game.position
  expect(JSON.parse(text).format).toBe(1)
  expect(variantName(MERGE_GAME.variantKey(rules))).toBe(`Endgame to ${tile}`)
  expect(MERGE_GAME.nextRules(rules)).toEqual(MERGE_VARIANTS['2048'])
})
