// Saved games, game codes and daily games all depend on these sequences. A change to one is a change of format.

import { describe, expect, it } from 'vitest'
import {
  bucketMode,
  type BucketState,
  createRng,
  MERGE_VARIANTS,
  type MergeAction,
  mergeMode,
  seedFromText,
  seedRandom,
} from '../../../src/shared/engine'
import { after, playAll, variantRules } from '../../support/play'

const SEED = 2026

function shapesDealt(start: BucketState) {
  let shapes = ''
  for (let state = start; shapes.length < 28; state = after({ ...state, field: start.field }, 'x'))
    shapes += state.piece!.shape
  return shapes
}

describe('the generator', () => {
  it.each([
    [0, [-1944701936, -657875583, -361154597, 306310807], [91, 2, 35, 99, 75, 90, 18, 7]],
    [1, [-518029428, -843825906, -1242315236, -327114591], [72, 31, 20, 77, 71, 54, 21, 11]],
    [2 ** 32 - 1, [980523256, -623709773, 2118920502, -18001667], [85, 74, 91, 5, 98, 86, 49, 50]],
  ])('starts from seed %d', (seed, state, draws) => {
    expect(seedRandom(seed)).toEqual(state)
    const rng = createRng(state)
    expect(draws.map(() => rng.below(100))).toEqual(draws)
  })

  it('takes a text’s seed from FNV-1a', () => {
    expect(['', 'a', 'foobar'].map(seedFromText)).toEqual([0x811c9dc5, 0xe40c292c, 0xbf9cf968])
  })
})

describe('the order of draws', () => {
  // prettier-ignore
  it.each([
    ['1024', '0,0,0,0/1,0,0,0/0,0,0,0/0,1,0,0', '1,1,2,1/0,2,4,32/0,1,8,16/0,0,0,1', 246],
    ['2048', '0,0,0,0/2,0,0,0/0,0,0,0/0,2,0,0', '2,2,4,2/0,4,8,64/0,2,16,32/0,0,0,2', 492],
    ['2048-5x5', '0,4,2,4,0/0,0,0,0,0/2,0,2,0,2/0,0,2,0,0/2,2,2,2,2', '32,4,8,2,2/0,0,16,16,32/0,4,0,2,16/0,0,0,64,2/0,0,0,4,0', 628],
  ] as const)('in %s', (variant, opening, board, score) => {
    const start = mergeMode.start(MERGE_VARIANTS[variant], SEED)
    const end = playAll('1024', start, 'LDRU'.repeat(15).split('') as MergeAction[])
    expect([start.board.join('/'), end.board.join('/'), end.score]).toEqual([opening, board, score])
  })

  it.each([
    ['marathon', 'OLZTJSIILTOJSZSLTIZJOIOTJZSL'],
    ['sprint', 'OLZTJSIILTOJSZSLTIZJOIOTJZSL'],
    ['ultra', 'OLZTJSIILTOJSZSLTIZJOIOTJZSL'],
    ['practice', 'OLZTJSIILTOJSZSLTIZJOIOTJZSL'],
    ['classic', 'OJZTLJSILOIOTISLJIZZSIIOOZJS'],
    ['dig', 'ZSJIOTLZJLOTSIZSLJITOZOSTIJL'],
  ] as const)('in %s', (variant, shapes) => {
    expect(shapesDealt(bucketMode.start(variantRules(variant), SEED))).toBe(shapes)
  })

  it('in Survival', () => {
    const sent = (messy: boolean) =>
      after(bucketMode.start(variantRules('survival', { survival: { rate: 60, climbs: false, messy } }), SEED), '700')
        .survival!.waiting.map(({ rows, hole, sentAt }) => `${rows}/${hole}@${sentAt}`)
        .join(' ')
    const start = bucketMode.start(variantRules('survival'), SEED)
    expect([start.piece!.shape + start.queue.join(''), sent(false), sent(true)]).toMatchInlineSnapshot(`
      [
        "JZOLTSI",
        "1/4@300 1/4@360 2/8@420 2/2@540 4/6@660",
        "1/4@300 1/4@360 1/8@420 1/1@420 1/8@540 1/7@600 1/1@600 1/9@600",
      ]
    `)
  })

  it('in Dig’s garbage, from the top row down', () => {
    const { field, garbage } = bucketMode.start(variantRules('dig'), SEED)
    expect([...field.map((row) => row.indexOf('.')).toReversed(), ...garbage]).toEqual([
      2, 8, 6, 9, 5, 0, 7, 9, 5, 8, 9, 2, 6, 8, 5, 2, 7, 8,
    ])
  })
})
