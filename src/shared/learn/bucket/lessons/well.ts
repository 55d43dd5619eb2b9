import type { BucketSetUp, Rng } from '../../../engine'
import type { Lesson } from '../../lesson'
import { cutOutPieces, mirrorAtRandom } from '../deal'
import { dealtStep, fixedStep } from '../steps'

const ROWS = ['#########.', '#########.', '#########.', '#########.']

/** Four rows that are missing some pieces, and the I for the well. The I comes last, or too soon. */
function dealUnfinishedTetris(count: number, isIEarly: boolean, rng: Rng): BucketSetUp | undefined {
  const setUp = cutOutPieces(ROWS, count, rng)
  if (!setUp || setUp.queue.includes('I')) return undefined
  return mirrorAtRandom({ ...setUp, queue: isIEarly ? ['I', ...setUp.queue, 'S'] : [...setUp.queue, 'I'] }, rng)
}

// prettier-ignore
export const WELL: Lesson<'bucket'> = {
  id: 'well',
  steps: [
    fixedStep('well.four', {
      rows: [
        '##........',
        '#########.',
        '#########.',
        '#########.',
        '#########.',
      ],
      pieces: 'I',
      goal: { aim: { kind: 'four' }, turns: 1 },
    }),
    fixedStep('well.open', {
      rows: [
        '######....',
        '########..',
        '#########.',
        '#########.',
      ],
      pieces: 'JI',
      goal: { aim: { kind: 'four' }, turns: 2 },
    }),
    fixedStep('well.wait', {
      rows: [
        '#..###....',
        '#..####.#.',
        '#########.',
        '#########.',
      ],
      pieces: 'IOTS',
      goal: { aim: { kind: 'four' }, turns: 3 },
      hold: true,
    }),
    dealtStep('well.practice', {
      deal: (rng) => dealUnfinishedTetris(2, false, rng),
      goal: { aim: { kind: 'four' }, turns: 3 },
    }),
    dealtStep('well.practice', {
      deal: (rng) => dealUnfinishedTetris(2, true, rng),
      goal: { aim: { kind: 'four' }, turns: 3 },
      hold: true,
    }),
  ],
}
