import { expect, it } from 'vitest'
import { summarize } from '../../../src/shared/records/summary'
import { readGame } from '../../../src/shared/save/read-game'
import { NOW } from '../../support/games'

const summary = (mode: string, position: object, rules?: object) =>
  summarize(readGame(JSON.stringify({ app: 'tilefall', format: 1, mode, position, rules }), NOW).game)

it('pictures a board by its tiles’ ranks, and leaves out the position and the log', () => {
  const board = [
    [0, 1, 2],
    [4, 1024, 0],
    [0, 0, 2 ** 30],
  ]
  const made = summary('1024', { board, score: 12 })
  expect(made).toMatchObject({
    picture: ['012', '3b0', '00v'],
    score: 12,
    ending: null,
    over: false,
    rankedBy: 'score',
  })
  expect(made).not.toHaveProperty('position')
  expect(made).not.toHaveProperty('history')
})

it('pictures a bucket from the top once its race is over, and ranks a race by time', () => {
  const field = ['T.........', '####.#####']
  const sprint = { levelsUp: false, playsOn: false, goal: { of: 'lines', count: 40 } }
  expect(summary('bucket', { field }, sprint).picture).toEqual([])
  expect(summary('bucket', { field, piece: null }, sprint)).toMatchObject({
    picture: field,
    variant: 'sprint',
    rankedBy: 'time',
  })
})
