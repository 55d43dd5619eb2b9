import type { BucketSetUp, Rng } from '../../../engine'
import type { Lesson } from '../../lesson'
import { cutOutPieces, mirrorAtRandom } from '../deal'
import { dealtStep, fixedStep } from '../steps'

const WELL_ROW = '#########.'

/** Two Tetrises in a row, once one piece has filled the gap in the upper four rows. */
function dealDeepWell(rng: Rng): BucketSetUp | undefined {
  const setUp = cutOutPieces(Array<string>(8).fill(WELL_ROW), 1, rng, 4)
  if (!setUp || setUp.queue.includes('I')) return undefined
  return mirrorAtRandom({ ...setUp, queue: ['I', ...setUp.queue, 'I'] }, rng)
}

// prettier-ignore
export const BACK_TO_BACK: Lesson<'bucket'> = {
  id: 'back-to-back',
  steps: [
    fixedStep('back-to-back.fours', {
      rows: [
        '###.......',
        '#########.',
        '#########.',
        '#########.',
        '#########.',
        '#########.',
        '#########.',
        '#########.',
        '#########.',
      ],
      pieces: 'II',
      goal: { aim: { kind: 'back-to-back' }, turns: 2 },
      bonuses: true,
    }),
    fixedStep('back-to-back.between', {
      rows: [
        '#...#####.',
        '###.#####.',
        '#########.',
        '#########.',
        '#########.',
        '#########.',
        '#########.',
        '#########.',
      ],
      pieces: 'IJI',
      goal: { aim: { kind: 'back-to-back' }, turns: 3 },
      bonuses: true,
    }),
    fixedStep('back-to-back.mixed', {
      rows: [
        '####......',
        '###...####',
        '####.#####',
        '#########.',
        '#########.',
        '#########.',
        '#########.',
      ],
      pieces: 'TI',
      goal: { aim: { kind: 'back-to-back' }, turns: 2 },
      bonuses: true,
    }),
    dealtStep('back-to-back.practice', {
      deal: dealDeepWell,
      goal: { aim: { kind: 'back-to-back' }, turns: 3 },
      bonuses: true,
    }),
  ],
}
