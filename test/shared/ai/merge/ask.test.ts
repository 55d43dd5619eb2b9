import { describe, expect, it } from 'vitest'
import { answerLine } from '../../../../bench/coach/merge-ask'
import { parseBoard, simulateGame } from './support'

const ask = (question) => JSON.parse(answerLine(typeof question === 'string' ? question : JSON.stringify(question)))
const board = parseBoard('64 32 8 2/4 16 4 2/2 0 0 0/0 0 0 0')

describe('--ask', () => {
  it('ranks a board at the first level, or at the one given', () => {
    const slides = expect.arrayContaining([expect.objectContaining({ direction: 'up', chance: expect.any(Number) })])
    expect(ask({ variant: '2048', board })).toMatchObject({ level: 'casual', target: 1024, ranking: slides })
    expect(ask({ variant: '2048', board, level: 'expert' }).target).toBe(2048)
    expect(ask(`\uFEFF${JSON.stringify({ variant: '2048', board })}\r`)).toEqual(ask({ variant: '2048', board }))
  })

  it('answers for every move of a game, blocked ones too', () => {
    const moves = simulateGame('beginner', 1).moves.map(({ view, move }) => ({ board: view.board, move }))
    const blocked = { board: parseBoard('8 4 0 0/0 0 0 0/0 0 0 0/0 0 0 0'), move: 'up' }
    const answer = ask({ variant: '1024', moves: [blocked, ...moves] })
    expect(answer.moves).toHaveLength(moves.length + 1)
    expect(answer.moves[0]).toMatchObject({ outlook: expect.any(Number), expected: expect.any(String), mistake: null })
    expect(answer.moves[answer.worst[0]].mistake).toMatchObject({ better: expect.any(String), reason: {} })
    expect(ask({ variant: '1024', moves: [] }).moves).toEqual([])
  })

  it.each([
    ['', 'not JSON'],
    ['{"variant"', 'not JSON'],
    ['null', 'must be an object'],
    [{ board }, 'variant is missing'],
    [{ variant: 'chess', board }, 'variant must be one of'],
    [{ variant: '2048' }, 'either "board" or "moves"'],
    [{ variant: '2048-5x5', board }, 'must be a list of 5'],
    [{ variant: '2048', board: board.with(1, [3, 0, 0, 0]) }, 'board.1.0 must be 0 or a power of two'],
    [{ variant: '2048', moves: [{ board, move: 'north' }] }, 'moves.0.move must be one of'],
  ])('names what is wrong with %j', (question, words) => {
    expect(ask(question)).toEqual({ error: expect.stringContaining(words) })
  })
})
