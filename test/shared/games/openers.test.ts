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
  expect(recognizeOpener([...TKI, piece('J', 2, 3, 2), STRAY])).toEqual({ name: 'tki', pieces: 6 })
  expect(recognizeOpener(MIRRORED)).toEqual({ name: 'tki', pieces: 5 })
  expect(recognizeOpener([...TKI.slice(0, 4), STRAY, TKI[4]!])).toBeNull()
})

it('tells two openers with one first bag apart by their T', () => {
  const bag = [
    piece('O', 0, 0, 0),
    piece('S', 0, 2, -1),
    piece('Z', 1, -1, 2),
    piece('J', 2, 5, 0),
    piece('L', 3, 7, 0),
    piece('I', 1, 7, 0),
  ]
  expect(recognizeOpener([...bag, piece('T', 3, 1, 1)])).toEqual({ name: 'stickspin', pieces: 7 })
  expect(recognizeOpener([...bag, piece('T', 2, 1, 1)])).toEqual({ name: 'sdpc', pieces: 7 })
})

it('mirrors the pieces of a drawing with its cells', () => {
  expect(mirrorDrawing(['LJSZTOI#..'])).toEqual(['..#IOTSZLJ'])
})
