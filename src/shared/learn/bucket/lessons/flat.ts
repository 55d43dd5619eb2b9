import { PIECE_TYPES, shuffled } from '../../../engine'
import type { Lesson } from '../../lesson'
import { gentleStack } from '../deal'
import { dealt, set } from '../steps'

// prettier-ignore
export const FLAT: Lesson<'bucket'> = {
  id: 'flat',
  steps: [
    set('flat.step', {
      rows: [
        '#......###',
        '###...####',
      ],
      shapes: 'S',
      goal: { aim: { kind: 'flat', rows: 3 }, turns: 1, keep: ['no-holes'] },
    }),
    set('flat.low', {
      rows: [
        '##......##',
        '###....###',
      ],
      shapes: 'ZS',
      goal: { aim: { kind: 'flat', rows: 2 }, turns: 2, keep: ['no-holes'] },
    }),
    set('flat.ahead', {
      rows: [
        '.....#####',
        '.....#####',
        '###..#####',
      ],
      shapes: 'OZ',
      goal: { aim: { kind: 'flat', rows: 3 }, turns: 2, keep: ['no-holes'] },
    }),
    dealt('flat.practice', {
      deal: (rng) => ({ field: gentleStack(rng), queue: shuffled(PIECE_TYPES, rng).slice(0, 3), held: null }),
      goal: { aim: { kind: 'flat', rows: 4 }, turns: 3, keep: ['no-holes'] },
    }),
    dealt('flat.practice', {
      deal: (rng) => ({ field: gentleStack(rng), queue: shuffled(PIECE_TYPES, rng).slice(0, 4), held: null }),
      goal: { aim: { kind: 'flat', rows: 4 }, turns: 4, keep: ['no-holes'] },
    }),
  ],
}
