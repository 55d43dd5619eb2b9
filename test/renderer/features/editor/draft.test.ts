import { expect, test } from 'vitest'
import { Draft } from '../../../../src/renderer/features/editor/draft'
import { placesBetween } from '../../../../src/renderer/features/editor/stroke'

test('a gesture is undone as one, and a change after an undo ends what could be redone', () => {
  const draft = new Draft({ n: 0 })
  const typing = {}
  draft.change({ n: 1 }, typing)
  draft.change({ n: 12 }, typing)
  draft.change({ n: 5 })
  draft.change({ n: 5 })
  draft.undo()
  expect(draft.value.n).toBe(12)
  draft.undo()
  expect([draft.value.n, draft.canUndo]).toEqual([0, false])
  draft.redo()
  draft.change({ n: 128 }, typing)
  expect(draft.canRedo).toBe(false)
  draft.undo()
  expect(draft.value.n).toBe(12)
})

test('work that was not played is there on opening, or one undo back if the game has moved', () => {
  const draft = new Draft({ n: 0 })
  draft.change({ n: 1 })
  expect([draft.open({ n: 0 }), draft.value.n]).toEqual([false, 1])
  expect([draft.open({ n: 7 }), draft.value.n]).toEqual([true, 7])
  draft.undo()
  expect(draft.value.n).toBe(1)
  draft.markPlayed()
  expect([draft.open({ n: 7 }), draft.value.n]).toEqual([false, 7])
})

test('work that was not played comes back after a restart', () => {
  const draft = new Draft({ n: 0 })
  expect(draft.unplayed).toBeNull()
  draft.change({ n: 1 })
  const [same, moved] = [Draft.restore(draft.unplayed!), Draft.restore(draft.unplayed!)]
  expect([same.open({ n: 0 }), same.value.n, same.canUndo]).toEqual([false, 1, true])
  expect([moved.open({ n: 7 }), moved.value.n]).toEqual([true, 7])
  moved.undo()
  expect(moved.value.n).toBe(1)
  draft.markPlayed()
  expect(draft.unplayed).toBeNull()
})

test('a stroke leaves no gap, whichever way it goes', () => {
  expect(placesBetween([2, 2], [2, 2])).toEqual([[2, 2]])
  expect(placesBetween([3, 4], [2, 0]).join(' ')).toBe('3,4 3,3 3,2 2,1 2,0')
})
