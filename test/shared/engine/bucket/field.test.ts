import { expect, it } from 'vitest'
import {
  clearFullRows,
  columnHeights,
  fieldFromRows,
  fits,
  dropPosition,
  fieldToRows,
} from '../../../../src/shared/engine'

const field = fieldFromRows(['..........', '.T........', '..........', '##.......I'])
const square = (x: number, y: number) => ({ shape: 'O', facing: 0, x, y }) as const

it('keeps rows from the floor to the top of the stack', () => {
  expect(field).toEqual(['##.......I', '..........', '.T........'])
  expect(columnHeights(field)).toEqual([1, 3, 0, 0, 0, 0, 0, 0, 0, 1])
})

it.each([
  [2, 0, true],
  [8, 38, true],
  [0, 1, false],
  [-1, 5, false],
  [9, 5, false],
  [4, -1, false],
  [4, 39, false],
])('says whether an O fits at %d, %d', (x, y, expected) => {
  expect(fits(field, square(x, y))).toBe(expected)
})

it('lands a piece on the first thing in its way', () => {
  expect([0, 4, 8].map((x) => dropPosition(field, square(x, 19)).y)).toEqual([3, 0, 1])
})

it('clears full rows that are apart, and lets no block fall into a hole', () => {
  const result = clearFullRows(fieldFromRows(['S.........', '##########', '.########.', 'IIII######']))
  expect([fieldToRows(result.field), result.cleared]).toEqual([
    ['S.........', '.########.'],
    [0, 2],
  ])
})
