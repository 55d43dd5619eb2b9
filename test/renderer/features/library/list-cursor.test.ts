import { expect, it } from 'vitest'
import { moveCursor } from '../../../../src/renderer/features/library/list-cursor'

it.each([
  ['ArrowDown', 3, 4],
  ['ArrowUp', 1, 4],
  ['PageUp', 0, 4],
  ['PageDown', 7, 4],
  ['End', 19, 4],
  ['Home', 0, 4],
  ['ArrowLeft', 2, 3],
  ['ArrowRight', 2, 4],
])('%s leads to row %i, button %i', (key, row, column) => {
  expect(moveCursor({ row: 2, column: 4 }, key, 20, 5)).toEqual({ row, column })
})

it('leaves other keys alone', () => {
  expect(moveCursor({ row: 2, column: 4 }, 'Enter', 20, 5)).toBeUndefined()
})
