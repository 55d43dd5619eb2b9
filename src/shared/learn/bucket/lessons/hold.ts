import { type BucketSetUp, type Rng, PIECE_TYPES, shuffled } from '../../../engine'
import { type Lesson, pick } from '../../lesson'
import { cutOutPieces, fullRows } from '../deal'
import { dealtStep, fixedStep } from '../steps'

/** The pieces that fit come in another order, along with one that is of no use. */
function dealOutOfOrder(rows: number, count: number, rng: Rng): BucketSetUp | undefined {
  const setUp = cutOutPieces(fullRows(rows), count, rng)
  return setUp && { ...setUp, queue: shuffled([...setUp.queue, pick(PIECE_TYPES, rng)], rng) }
}

// prettier-ignore
export const HOLD: Lesson<'bucket'> = {
  id: 'hold',
  steps: [
    fixedStep('hold.aside', {
      rows: [
        '##..######',
        '##..######',
      ],
      pieces: 'SO',
      goal: { aim: { kind: 'lines', count: 2 }, turns: 1 },
      hold: true,
    }),
    fixedStep('hold.back', {
      rows: [
        '######...#',
        '#######.##',
      ],
      pieces: 'ZS',
      goal: { aim: { kind: 'lines', count: 2 }, turns: 1 },
      held: 'T',
      hold: true,
    }),
    fixedStep('hold.plan', {
      rows: [
        '##....####',
        '###..#####',
        '###..#####',
      ],
      pieces: 'IOS',
      goal: { aim: { kind: 'lines', count: 3 }, turns: 2 },
      hold: true,
    }),
    dealtStep('hold.practice', {
      deal: (rng) => dealOutOfOrder(3, 2, rng),
      goal: { aim: { kind: 'lines', count: 3 }, turns: 2 },
      hold: true,
      needsHold: true,
    }),
    dealtStep('hold.practice', {
      deal: (rng) => dealOutOfOrder(3, 3, rng),
      goal: { aim: { kind: 'lines', count: 3 }, turns: 3 },
      hold: true,
      needsHold: true,
    }),
  ],
}
