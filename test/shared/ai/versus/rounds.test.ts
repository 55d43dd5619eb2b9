import { describe, expect, it } from 'vitest'
import { explainLostRounds, traceMatch } from '../../../../src/shared/ai/versus/rounds'
import { History, TIMED_GARBAGE_START } from '../../../../src/shared/engine'
import { matchWith } from '../../../support/matches'

describe('a match’s trace', () => {
  it('counts one side’s pieces, attack and garbage', () => {
    const rows = ['#.........', ...Array(4).fill('#########.')]
    const history = new History('versus', matchWith({ rows, queue: 'IOO' }, { queue: 'OOO' }))
    for (const action of ['z', 'c', 'r', 'R', 'R', 'R', 'x', 30, 'z']) history.play(action)
    const column = (side, key) => traceMatch(history, side).map((point) => point[key])
    expect(column(0, 'placed')).toEqual([0, 0, 1, 1])
    expect(column(1, 'placed')).toEqual([0, 1, 1, 2])
    expect(column(0, 'attack')).toEqual([0, 4, 0, 0])
    expect(column(1, 'waiting')).toEqual([0, 0, 4, 0])
    expect(column(1, 'taken')).toEqual([0, 0, 4, 0])
    expect(column(0, 'height')).toEqual([5, 5, 1, 1])
  })
})

describe('a lost round', () => {
  /** Four turns, of which the second is the last with a safe stack. */
  function explain({ taken = 0, from = 0, severity = 0, winner = 1, gap = 10, height = 14 }) {
    const points = [4, 8, height, 19].map((rows, turn) => ({
      round: 0,
      height: rows,
      waiting: 0,
      isPlaying: true,
      placed: turn,
      attack: 1,
      taken: turn === 2 ? taken : 0,
      ticks: from + 60 * gap * turn,
    }))
    const judged = [0, 2].map((turn) => ({ turn, mistake: severity ? { severity } : null }))
    return explainLostRounds({ rounds: [{ winner, ticks: from + 60 * gap * 4 }] }, 0, points, judged)
  }

  it.each([
    [
      { taken: 12, gap: 2, severity: 200 },
      { cause: 'spike', turn: 1, taken: 12, seconds: 4 },
    ],
    [
      { taken: 12, severity: 200 },
      { cause: 'mistake', turn: 2 },
    ],
    [
      { taken: 12, severity: 50 },
      { cause: 'pressure', turn: 1, taken: 12, attack: 3 },
    ],
    [{ taken: 12, from: TIMED_GARBAGE_START }, { cause: 'time' }],
    [{ taken: 12, severity: 200, height: 19 }, { cause: 'pressure' }],
    [{ taken: 2 }, { cause: 'stack' }],
  ])('with %j is put down to %j', (round, explained) => {
    expect(explain(round)).toMatchObject([explained])
  })

  it.each([0, null])('is not one that %s won', (winner) => {
    expect(explain({ winner })).toEqual([])
  })
})
