import { expect, test } from 'vitest'
import { setUpAgain, shapesOf } from '../../../../src/renderer/games/bucket/set-up-again'
import { seedRandom, type PieceType, startBucketAt } from '../../../../src/shared/engine'
import { variantRules } from '../../../support/play'

test.each(['', 'TI', 'TIOSZJL', 'TTTTTTTTTTTT'])('after the given %j, each restart deals its own bag', (given) => {
  const setUp = { field: ['####.#####'], held: 'O' as const, queue: given.split('') as PieceType[] }
  const start = startBucketAt(variantRules('practice'), setUp, seedRandom(1))
  const again = setUpAgain(start, given.length, seedRandom(2))
  expect(again).toEqual(startBucketAt(start.rules, setUp, seedRandom(2)))
  expect(again).not.toEqual(start)
})

test('a set-up from an older file keeps all the shapes that it has', () => {
  const start = startBucketAt(variantRules('practice'), { field: [], held: null, queue: ['T'] }, seedRandom(1))
  const again = setUpAgain(start, null, seedRandom(2))
  expect([shapesOf(again), again.random]).toEqual([shapesOf(start), seedRandom(2)])
})
