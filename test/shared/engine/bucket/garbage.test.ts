import { expect, it } from 'vitest'
import { raiseUnderPiece } from '../../../../src/shared/engine/bucket/garbage'
import { bucketWith } from '../../../support/play'

function spunAfterRising(rows: string[], y: number) {
  const bucket = bucketWith({ rows, queue: 'T' })
  const piece = { ...bucket.piece!, facing: 0 as const, x: 3, y, spin: 'full' as const }
  const { piece: after } = raiseUnderPiece({ ...bucket, piece }, 9, [])
  return [after!.y, after!.spin]
}

it('a piece that a garbage row lifts together with the stack keeps its spin', () => {
  expect(spunAfterRising(['####......', '###...###.', '#########.'], 0)).toEqual([1, 'full'])
})

it('a piece loses its spin when the stack rises past it', () => {
  expect(spunAfterRising(['#########.'], 4)).toEqual([4, 'none'])
})

it('a piece loses a spin that had the floor for a corner', () => {
  expect(spunAfterRising(['####......', '###...###.'], -1)).toEqual([0, 'none'])
})
