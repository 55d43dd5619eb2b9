import { expect, test } from 'vitest'
import { ACTION_BY_DIRECTION, DIRECTIONS, slide } from '../../../src/shared/engine'
import { reviewGame, summarizeReview } from '../../../src/shared/ai/merge'
import { computerMatch } from '../../../src/shared/games/versus'
import { poseBucketPuzzle } from '../../../src/shared/learn/bucket/pose'
import { judgeForMining, judgeMatchForMining, mineBucketGame } from '../../../src/shared/learn/bucket/puzzles'
import { simulatedBucketGame } from '../../../src/shared/learn/bucket/simulated'
import { listOptions } from '../../../src/shared/learn/bucket/task'
import { findSolution, playTurn } from '../../../src/shared/learn/exercise'
import { repliesTo } from '../../../src/shared/learn/merge/pose'
import { mineMergeGame } from '../../../src/shared/learn/merge/puzzles'
import { posedFrom } from '../../../src/shared/learn/merge/replies'
import { reviewSimulatedGame, simulatedMergeGame } from '../../../src/shared/learn/merge/simulated'
import { runToEnd } from '../../../src/shared/learn/mining'
import { puzzleState, STUDY_SCHEMA } from '../../../src/shared/learn/study'
import { dealt, openHistory, playedOn } from '../../support/games'
import { by } from '../../support/matches'
import { models, parseView, rules } from '../ai/merge/support'
import { puzzle, study } from './studies'
import * as v from 'valibot'

const asStored = (changes: Parameters<typeof study>[0]) =>
  v.parse(STUDY_SCHEMA, JSON.parse(JSON.stringify(study(changes))))

test('a puzzle of 1024 is a position of its game, in which the game’s move is no answer', () => {
  const game = simulatedMergeGame(rules, 2, 'beginner', models.people)
  const { moves } = game
  const { puzzles } = asStored(runToEnd(mineMergeGame(reviewSimulatedGame(game, models), models)))
  expect(puzzles.length).toBeGreaterThan(0)
  for (const found of puzzles) {
    expect(puzzleState('1024', found).board).toEqual(moves[found.turn]!.view.board)
    expect(found.played).toBe(moves[found.turn]!.move)
    expect(found.answers).not.toContain(found.played)
  }
})

test('near twins give one puzzle, and autoplay’s mistakes give none', () => {
  const mine = (isAutoplayed: boolean) => {
    const boards = ['4096 1024 512 256/2 4 16 32/1 0 2 4/0 0 0 1', '4096 1024 512 256/2 4 16 32/1 0 2 8/0 0 0 1']
    const moves = boards.map((text) => ({ view: parseView(text), move: 'down' as const, isAutoplayed }))
    const reviewed = summarizeReview(moves, reviewGame(moves, 'master', models), 'master')
    const mistakes = reviewed.mistakes.map((found, at) => ({ ...found, turn: 100 * at }))
    return runToEnd(mineMergeGame({ ...reviewed, mistakes }, models))
  }
  expect(mine(false)).toMatchObject({
    mistakes: { 'leaves-corner': { count: 2 } },
    puzzles: [{ kind: 'leaves-corner' }],
  })
  expect(mine(true)).toMatchObject({ moves: 0, puzzles: [] })
})

test('in each of its eight ways, the picture is another and the answer does the same thing', () => {
  const boards = Array.from({ length: 8 }, (_, way) => {
    const posed = posedFrom(repliesTo(puzzle(), way, models)!)
    const { board } = posed.start
    const right = DIRECTIONS.filter(
      (move) =>
        slide(board, move).moved &&
        posed.rule(playTurn(posed, posed.start, [ACTION_BY_DIRECTION[move]])).kind === 'met',
    )
    const after = slide(board, right[0]!)
    expect([right.length, after.gained, after.board.flat().indexOf(32)]).toEqual([1, 16, board.flat().indexOf(32)])
    expect(posed.played).toMatchObject({ kind: 'leaves-corner', tile: 32 })
    return board.join()
  })
  expect(new Set(boards).size).toBe(8)
  expect(repliesTo(puzzle({ answers: ['sideways'] }), 0, models)).toBeUndefined()
})

test('a match is studied on the player’s side alone, and in that side’s own pieces', () => {
  const log = [200, ...by(1, 'x1x1'), ...by(0, 'x1'), ...by(1, 'x1'), ...by(0, 'x1')]
  const history = openHistory(playedOn(dealt('versus', computerMatch(1, 1)), log))
  const countCells = ({ field }) => field.join('').replaceAll('.', '').length
  const judged = Array.from(judgeMatchForMining(history), ({ turn, view }) => [turn, countCells(view)])
  expect(judged).toEqual([0, 1].map((turn) => [turn, 4 * turn]))
})

test('a puzzle of the bucket can be solved as it stood and mirrored, and its game’s move is known again', () => {
  const { puzzles } = asStored({ mode: 'bucket', ...runToEnd(mineBucketGame(judgeForMining(simulatedBucketGame(1)))) })
  const [plain, mirrored] = [0, 1].map((way) => poseBucketPuzzle(puzzles[0]!, way)!)
  expect(mirrored!.start.field).toEqual(plain!.start.field.map((row) => row.split('').reverse().join('')))
  for (const found of puzzles) expect(findSolution(poseBucketPuzzle(found, 1)!)).toHaveLength(1)
  const rulings = listOptions(mirrored!.start).map(({ turn }) => mirrored!.rule(turn))
  expect(rulings.filter(({ kind }) => kind === 'met')).toHaveLength(puzzles[0]!.answers.length)
  expect(rulings.filter((ruling) => ruling.kind === 'wrong' && ruling.why.wasPlayed)).toHaveLength(1)
})
