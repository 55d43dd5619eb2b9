import type { BucketSetUp, Rng } from '../../../engine'
import { type Lesson, pick } from '../../lesson'
import { placePattern } from '../deal'
import { dealtStep, fixedStep } from '../steps'

const PAIRS = ['LJ', 'LT', 'JT', 'JL', 'TJ', 'TL', 'IT', 'IJ', 'OJ', 'OL', 'SJ', 'LO']

/** The bottom row continues under an overhang, so one of the two pieces has to go in from the side. */
function dealOverhang(overhang: number, rng: Rng): BucketSetUp {
  const gap = 4 + rng.below(2)
  const rows = ['#'.repeat(1 + overhang).padEnd(gap + 4, '.'), `#${'.'.repeat(gap)}###`]
  return placePattern({ rows, pieces: pick(PAIRS, rng) }, rng)
}

// prettier-ignore
export const TUCKS: Lesson<'bucket'> = {
  id: 'tucks',
  steps: [
    fixedStep('tucks.slide', {
      rows: [
        '####......',
        '##....####',
        '##....####',
      ],
      pieces: 'OO',
      goal: { aim: { kind: 'lines', count: 2 }, turns: 2 },
      isGuided: true,
    }),
    fixedStep('tucks.other', {
      rows: [
        '.......###',
        '###.....##',
      ],
      pieces: 'IJ',
      goal: { aim: { kind: 'floor' }, turns: 2 },
    }),
    fixedStep('tucks.mend', {
      rows: [
        '###.......',
        '##....####',
      ],
      pieces: 'LJ',
      goal: { aim: { kind: 'floor' }, turns: 2 },
    }),
    dealtStep('tucks.practice', {
      deal: (rng) => dealOverhang(1, rng),
      goal: { aim: { kind: 'floor' }, turns: 2 },
    }),
    dealtStep('tucks.practice', {
      deal: (rng) => dealOverhang(2, rng),
      goal: { aim: { kind: 'floor' }, turns: 2 },
    }),
  ],
}
