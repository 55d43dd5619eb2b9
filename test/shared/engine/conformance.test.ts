// Answers given by other people's implementations. They are kept outside the project, in CONFORMANCE_DIR.

import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { pieceCells, fieldFromRows, isStuck, shifted, slide, rotatePiece } from '../../../src/shared/engine'

const folder = process.env.CONFORMANCE_DIR

function casesIn(file: string) {
  const cases = JSON.parse(readFileSync(join(folder!, file), 'utf8'))
  expect(cases.length).toBeGreaterThan(0)
  return cases
}

describe.skipIf(!folder)('conformance', () => {
  it.each([
    ['2048', 1],
    ['1024', 0.5],
  ])('slides the tiles of %s', (_, scale) => {
    const scaled = (board: number[][]) => board.map((row) => row.map((value) => value * scale))
    for (const [index, expected] of casesIn('slides.json').entries()) {
      const before = scaled(expected.before)
      const { board, gained, moved } = slide(before, expected.direction)
      expect({ board, gained, moved, stuck: isStuck(before) }, `case ${index}`).toEqual({
        board: scaled(expected.after),
        gained: expected.gained * scale,
        moved: expected.moved,
        stuck: expected.stuck,
      })
    }
  })

  it('turns pieces', () => {
    for (const [index, expected] of casesIn('rotations.json').entries()) {
      const atOrigin = { shape: expected.piece, facing: expected.facing, x: 0, y: 0 }
      const [x, y] = pieceCells(atOrigin)[0]!
      const piece = shifted(atOrigin, expected.cells[0][0] - x, expected.cells[0][1] - y)
      const turned = rotatePiece(fieldFromRows(expected.rows), piece, expected.turn)
      const actual = {
        cells: pieceCells(piece),
        result: turned && pieceCells(turned.piece),
        kick: turned && turned.kick,
      }
      expect(actual, `case ${index}`).toEqual({ cells: expected.cells, result: expected.result, kick: expected.kick })
    }
  })
})
