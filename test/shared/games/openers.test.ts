import { expect, it } from 'vitest'
import type { Facing, Piece, PieceType } from '../../../src/shared/engine'
import { mirrorDrawing, recognizeOpener } from '../../../src/shared/games/bucket/openers'

const piece = (shape: PieceType, facing: Facing, x: number, y: number): Piece => ({ shape, facing, x, y })
const TKI = [piece('I', 0, 3, -2), piece('L', 1, -1, 0), piece('S', 3, 6, 0), piece('O', 0, 8, 0), piece('Z', 0, 3, 0)]
const MIRRORED = [
  piece('I', 0, 3, -2),
  piece('J', 3, 8, 0),
  piece('Z', 3, 2, 0),
  piece('O', 0, 0, 0),
  piece('S', 0, 4, 0),
]
const STRAY = piece('J', 0, 0, 9)

it('names an opener, plain or mirrored, and counts its pieces up to the first stray one', () => {
  expect(recognizeOpener([...TKI, piece('J', 2, 3, 2), STRAY])).toEqual({ id: 'tki', pieces: 6 })
  expect(recognizeOpener(MIRRORED)).toEqual({ id: 'tki', pieces: 5 })
  expect(recognizeOpener([...TKI.slice(0, 4), STRAY, TKI[4]!])).toBeNull()
})

it('mirrors the pieces of a drawing with its cells', () => {
  expect(mirrorDrawing(['LJSZTOI#..'])).toEqual(['..#IOTSZLJ'])
})
