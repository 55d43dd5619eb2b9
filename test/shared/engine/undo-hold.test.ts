import { expect, test } from 'vitest'
import { History, measureLog, parseTokens } from '../../../src/shared/engine'
import { after, bucketWith } from '../../support/play'

const START = bucketWith({ queue: 'TOIJ' })

function played(log: string) {
  const history = new History('bucket', START)
  for (const token of parseTokens(log)) history.play(token)
  return history
}

test('an undo just after a hold takes back the hold alone, and the next one the piece before', () => {
  const history = played('lx5h9r')
  history.undoOrRedo(-1)
  expect([history.state, history.logFrom(0), history.size]).toEqual([after(START, 'lx'), 'lx ', measureLog('lx ')])
  history.undoOrRedo(-1)
  expect([history.state, history.undoOrRedo(-1)]).toEqual([START, false])
})

test('redo gives both back', () => {
  const history = played('lx5h9r')
  expect([-1, -1, 1, 1, 1].map((by) => history.undoOrRedo(by))).toEqual([true, true, true, true, false])
  expect([history.state, history.logFrom(0)]).toEqual([after(START, 'lx5h9r'), 'lx 5h9r'])
})

test('a hold that opens the game can be undone, and a new move ends what can be redone', () => {
  const history = played('h')
  expect([history.undoOrRedo(-1), history.state, history.canRedo]).toEqual([true, START, true])
  history.play('l')
  expect([history.canUndo, history.canRedo]).toEqual([false, false])
})

test('without a hold, an undo takes back the piece before', () => {
  const history = played('lx5r')
  history.undoOrRedo(-1)
  expect(history.state).toEqual(START)
})
