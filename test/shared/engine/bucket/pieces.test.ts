import { expect, it } from 'vitest'
import { pieceCells, type Facing, fieldToRows, spawnPosition, withPiece } from '../../../../src/shared/engine'

it.each([
  ['I', '...IIII...'],
  ['O', '....OO..../....OO....'],
  ['T', '....T...../...TTT....'],
  ['J', '...J....../...JJJ....'],
  ['L', '.....L..../...LLL....'],
  ['S', '....SS..../...SS.....'],
  ['Z', '...ZZ...../....ZZ....'],
] as const)('starts %s just above the rim', (shape, picture) => {
  expect(fieldToRows(withPiece([], spawnPosition(shape)).slice(20)).join('/')).toBe(picture)
})

it.each([
  ['I', ['0,2 1,2 2,2 3,2', '2,0 2,1 2,2 2,3', '0,1 1,1 2,1 3,1', '1,0 1,1 1,2 1,3']],
  ['J', ['0,1 0,2 1,1 2,1', '1,0 1,1 1,2 2,2', '0,1 1,1 2,0 2,1', '0,0 1,0 1,1 1,2']],
  ['O', Array(4).fill('0,0 0,1 1,0 1,1')],
] as const)('turns %s clockwise inside its box', (shape, cells) => {
  expect(([0, 1, 2, 3] as Facing[]).map((facing) => pieceCells({ shape, facing, x: 0, y: 0 }).join(' '))).toEqual(cells)
})
