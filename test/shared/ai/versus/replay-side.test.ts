import { expect, it } from 'vitest'
import { describeTurns } from '../../../../src/shared/ai/bucket/review/turns'
import { replaySide } from '../../../../src/shared/ai/versus/replay-side'
import { TIMED_GARBAGE_START, History, type VersusAction, type VersusState } from '../../../../src/shared/engine'
import { by, matchWith } from '../../../support/matches'

function historyOf(start: VersusState, ...actions: (VersusAction | VersusAction[])[]) {
  const history = new History('versus', start)
  for (const action of actions.flat()) history.play(action)
  return history
}

const start = (ticks = 100) => matchWith({ queue: 'TIOJLSZ' }, { queue: 'TIOJLSZ' }, { ticks })

it('gives each side’s pieces whole, however the other’s locks cut across them', () => {
  const history = historyOf(start(), 5, by(1, 'h'), by(0, 'lx'), 7, by(0, 'x'), by(1, 'rx'), by(1, 'x'))
  const turns = (side: 0 | 1) =>
    Array.from(describeTurns(replaySide(history, side)), ({ turn, view, move, timing }) => [
      turn,
      view.piece!.shape,
      move.piece.shape,
      move.hold,
      timing.whole,
    ])
  expect(turns(0)).toEqual([
    [0, 'T', 'T', false, 5],
    [1, 'I', 'I', false, 7],
  ])
  expect(turns(1)).toEqual([
    [0, 'T', 'I', true, 12],
    [3, 'O', 'O', false, 0],
  ])
})

it('drops a piece that was falling as a round ended, and goes on in the next', () => {
  const history = historyOf(start(), by(1, 'l'), by(0, 'x'.repeat(20)), 1, 120, 72, by(1, 'x'))
  expect([...replaySide(history, 1)]).toMatchObject([
    { turn: history.cursor - 1, actions: ['x'], before: { ticks: 0 } },
  ])
})

it('leaves out a piece under which the flood rose', () => {
  const history = historyOf(start(TIMED_GARBAGE_START - 1), 2, by(0, 'xx'))
  expect(Array.from(replaySide(history, 0), ({ turn }) => turn)).toEqual([1])
})
