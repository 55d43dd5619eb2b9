import { type BucketSetUp, type Rng, PIECE_TYPES, shuffled } from '../../../engine'
import { type Lesson, pick } from '../../lesson'
import { cutFrom, fullRows } from '../deal'
import { dealt, set } from '../steps'

/** A cut-out whose shapes come in another order, with one among them that is of no use. */
function jumbled(rows: number, count: number, rng: Rng): BucketSetUp | undefined {
  const setUp = cutFrom(fullRows(rows), count, rng)
  return setUp && { ...setUp, queue: shuffled([...setUp.queue, pick(PIECE_TYPES, rng)], rng) }
}

// prettier-ignore
export const HOLD: Lesson<'bucket'> = {
  id: 'hold',
  steps: [
    set('hold.aside', {
      rows: [
        '##..######',
        '##..######',
      ],
      shapes: 'SO',
      goal: { aim: { kind: 'lines', count: 2 }, turns: 1 },
      hold: true,
    }),
    set('hold.back', {
      rows: [
        '######...#',
        '#######.##',
      ],
      shapes: 'ZS',
      goal: { aim: { kind: 'lines', count: 2 }, turns: 1 },
      held: 'T',
      hold: true,
    }),
    set('hold.plan', {
      rows: [
        '##....####',
        '###..#####',
        '###..#####',
      ],
      shapes: 'IOS',
      goal: { aim: { kind: 'lines', count: 3 }, turns: 2 },
      hold: true,
    }),
    dealt('hold.practice', {
      deal: (rng) => jumbled(3, 2, rng),
      goal: { aim: { kind: 'lines', count: 3 }, turns: 2 },
      hold: true,
      needsHold: true,
    }),
    dealt('hold.practice', {
      deal: (rng) => jumbled(3, 3, rng),
      goal: { aim: { kind: 'lines', count: 3 }, turns: 3 },
      hold: true,
      needsHold: true,
    }),
  ],
}
