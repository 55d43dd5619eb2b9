import { PIECE_TYPES, shuffled } from '../../../engine'
import type { Lesson } from '../../lesson'
import { dealFlatStack } from '../deal'
import { dealtStep, fixedStep } from '../steps'

// prettier-ignore
export const FLAT: Lesson<'bucket'> = {
  id: 'flat',
  steps: [
    fixedStep('flat.step', {
      rows: [
        '#......###',
        '###...####',
      ],
      pieces: 'S',
      goal: { aim: { kind: 'flat', rows: 3 }, turns: 1, keep: ['no-holes'] },
    }),
    fixedStep('flat.low', {
      rows: [
        '##......##',
        '###....###',
      ],
      pieces: 'ZS',
      goal: { aim: { kind: 'flat', rows: 2 }, turns: 2, keep: ['no-holes'] },
    }),
    fixedStep('flat.ahead', {
      rows: [
        '.....#####',
        '.....#####',
        '###..#####',
      ],
      pieces: 'OZ',
      goal: { aim: { kind: 'flat', rows: 3 }, turns: 2, keep: ['no-holes'] },
    }),
    dealtStep('flat.practice', {
      deal: (rng) => ({ field: dealFlatStack(rng), queue: shuffled(PIECE_TYPES, rng).slice(0, 3), held: null }),
      goal: { aim: { kind: 'flat', rows: 4 }, turns: 3, keep: ['no-holes'] },
    }),
    dealtStep('flat.practice', {
      deal: (rng) => ({ field: dealFlatStack(rng), queue: shuffled(PIECE_TYPES, rng).slice(0, 4), held: null }),
      goal: { aim: { kind: 'flat', rows: 4 }, turns: 4, keep: ['no-holes'] },
    }),
  ],
}
