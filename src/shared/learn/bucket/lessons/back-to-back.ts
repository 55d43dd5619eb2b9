import type { BucketSetUp, Rng } from '../../../engine'
import type { Lesson } from '../../lesson'
import { cutFrom, eitherWay } from '../deal'
import { dealt, set } from '../steps'

const WELL_ROW = '#########.'

/** Two fours in a row, once a shape has been put where the upper four lack it. */
function deepWell(rng: Rng): BucketSetUp | undefined {
  const setUp = cutFrom(Array<string>(8).fill(WELL_ROW), 1, rng, 4)
  if (!setUp || setUp.queue.includes('I')) return undefined
  return eitherWay({ ...setUp, queue: ['I', ...setUp.queue, 'I'] }, rng)
}

// prettier-ignore
export const BACK_TO_BACK: Lesson<'bucket'> = {
  id: 'back-to-back',
  steps: [
    set('back-to-back.fours', {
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
      shapes: 'II',
      goal: { aim: { kind: 'back-to-back' }, turns: 2 },
      bonuses: true,
    }),
    set('back-to-back.between', {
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
      shapes: 'IJI',
      goal: { aim: { kind: 'back-to-back' }, turns: 3 },
      bonuses: true,
    }),
    set('back-to-back.mixed', {
      rows: [
        '####......',
        '###...####',
        '####.#####',
        '#########.',
        '#########.',
        '#########.',
        '#########.',
      ],
      shapes: 'TI',
      goal: { aim: { kind: 'back-to-back' }, turns: 2 },
      bonuses: true,
    }),
    dealt('back-to-back.practice', {
      deal: deepWell,
      goal: { aim: { kind: 'back-to-back' }, turns: 3 },
      bonuses: true,
    }),
  ],
}
