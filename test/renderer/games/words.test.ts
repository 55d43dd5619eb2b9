import { expect, test } from 'vitest'
import { MERGE_VARIANTS, mergeMode, seedRandom, startMergeAt } from '../../../src/shared/engine'
import { describeBucketStep, describePieces, getCallouts } from '../../../src/renderer/games/bucket/play/spoken'
import { describeSlide } from '../../../src/renderer/games/merge/play/spoken'
import { bucketWith, play, variantRules } from '../../support/play'

const WELL = Array.from({ length: 8 }, () => '#########.')
const I_DOWN_THE_WELL = 'crRRRx'

test('a clear is called out with all that it earned', () => {
  const first = play(bucketWith({ rows: WELL, queue: 'IIT' }), I_DOWN_THE_WELL)
  expect(getCallouts(first.events)).toEqual(['Tetris', '+800'])
  expect(getCallouts(play(first.state, I_DOWN_THE_WELL).events)).toEqual([
    'Tetris',
    'Back-to-back',
    'Combo 1',
    'Perfect clear',
    '+4,450',
  ])
})

test('a T-spin is called out with its kind', () => {
  const state = bucketWith({ rows: ['.#########'], piece: { shape: 'T', facing: 0, x: 0, y: 0 } })
  expect(getCallouts(play(state, 'cx').events)).toEqual(['Mini T-spin Single', '+200'])
})

test('a slide is told by its merges, its new tile and the score', () => {
  const board = [
    [2, 2, 8],
    [8, 16, 32],
    [4, 8, 16],
  ]
  const rules = { ...MERGE_VARIANTS['1024'], size: 3, largerPercent: 0 }
  const { state, events } = mergeMode.step(startMergeAt(rules, board, seedRandom(1)), 'L')
  expect(describeSlide(state, events)).toBe('Made 4. New 1 in row 1, column 3. Score 4.')
})

test('shifts are told only where nothing falls', () => {
  const told = (variant: 'practice' | 'marathon') => {
    const { state, events } = play(bucketWith({ rules: variantRules(variant), queue: 'T' }), 'l')
    return describeBucketStep(state, events)
  }
  expect([told('practice'), told('marathon')]).toEqual(['T facing up, columns 3 to 5.', ''])
})

test('no more shapes are told than are shown', () => {
  expect(describePieces(bucketWith({ queue: 'OIJLSZT' }), 2)).toBe(
    'O, columns 5 to 6, landing at height 0. Next: I, J.',
  )
})
