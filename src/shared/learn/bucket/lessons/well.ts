import type { BucketSetUp, Rng } from '../../../engine'
import type { Lesson } from '../../lesson'
import { cutFrom, eitherWay } from '../deal'
import { dealt, set } from '../steps'

const ROWS = ['#########.', '#########.', '#########.', '#########.']

/** Four rows that lack some shapes and the well. The I comes last, or too soon. */
function unfinished(count: number, isIEarly: boolean, rng: Rng): BucketSetUp | undefined {
  const setUp = cutFrom(ROWS, count, rng)
  if (!setUp || setUp.queue.includes('I')) return undefined
  return eitherWay({ ...setUp, queue: isIEarly ? ['I', ...setUp.queue, 'S'] : [...setUp.queue, 'I'] }, rng)
}

// prettier-ignore
export const WELL: Lesson<'bucket'> = {
  id: 'well',
  steps: [
    set('well.four', {
      rows: [
        '##........',
        '#########.',
        '#########.',
        '#########.',
        '#########.',
      ],
      shapes: 'I',
      goal: { aim: { kind: 'four' }, turns: 1 },
    }),
    set('well.open', {
      rows: [
        '######....',
        '########..',
        '#########.',
        '#########.',
      ],
      shapes: 'JI',
      goal: { aim: { kind: 'four' }, turns: 2 },
    }),
    set('well.wait', {
      rows: [
        '#..###....',
        '#..####.#.',
        '#########.',
        '#########.',
      ],
      shapes: 'IOTS',
      goal: { aim: { kind: 'four' }, turns: 3 },
      hold: true,
    }),
    dealt('well.practice', {
      deal: (rng) => unfinished(2, false, rng),
      goal: { aim: { kind: 'four' }, turns: 3 },
    }),
    dealt('well.practice', {
      deal: (rng) => unfinished(2, true, rng),
      goal: { aim: { kind: 'four' }, turns: 3 },
      hold: true,
    }),
  ],
}
