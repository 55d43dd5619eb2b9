import { expect, test } from 'vitest'
import { type PieceType, seedRandom, startBucketAt } from '../../../../../src/shared/engine'
import { setUpAgain, upcomingPieces } from '../../../../../src/renderer/games/bucket/play/set-up-again'
import { variantRules } from '../../../../support/play'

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
  expect([upcomingPieces(again), again.random]).toEqual([upcomingPieces(start), seedRandom(2)])
})
