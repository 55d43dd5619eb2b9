import type { BucketSetUp, Rng } from '../../../engine'
import { type Lesson, pick } from '../../lesson'
import { anywhere } from '../deal'
import { dealt, set } from '../steps'

const PAIRS = ['LJ', 'LT', 'JT', 'JL', 'TJ', 'TL', 'IT', 'IJ', 'OJ', 'OL', 'SJ', 'LO']

/** The bottom row runs on under a roof, so one of two shapes has to go in from the side. */
function roofed(overhang: number, rng: Rng): BucketSetUp {
  const gap = 4 + rng.below(2)
  const rows = ['#'.repeat(1 + overhang).padEnd(gap + 4, '.'), `#${'.'.repeat(gap)}###`]
  return anywhere({ rows, shapes: pick(PAIRS, rng) }, rng)
}

// prettier-ignore
export const TUCKS: Lesson<'bucket'> = {
  id: 'tucks',
  steps: [
    set('tucks.slide', {
      rows: [
        '####......',
        '##....####',
        '##....####',
      ],
      shapes: 'OO',
      goal: { aim: { kind: 'lines', count: 2 }, turns: 2 },
      isGuided: true,
    }),
    set('tucks.other', {
      rows: [
        '.......###',
        '###.....##',
      ],
      shapes: 'IJ',
      goal: { aim: { kind: 'floor' }, turns: 2 },
    }),
    set('tucks.mend', {
      rows: [
        '###.......',
        '##....####',
      ],
      shapes: 'LJ',
      goal: { aim: { kind: 'floor' }, turns: 2 },
    }),
    dealt('tucks.practice', {
      deal: (rng) => roofed(1, rng),
      goal: { aim: { kind: 'floor' }, turns: 2 },
    }),
    dealt('tucks.practice', {
      deal: (rng) => roofed(2, rng),
      goal: { aim: { kind: 'floor' }, turns: 2 },
    }),
  ],
}
