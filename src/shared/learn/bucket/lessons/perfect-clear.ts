import type { Lesson } from '../../lesson'
import { cutFrom, fullRows } from '../deal'
import { dealt, set } from '../steps'

// prettier-ignore
export const PERFECT_CLEAR: Lesson<'bucket'> = {
  id: 'perfect-clear',
  steps: [
    set('perfect-clear.two', {
      rows: [
        '###....###',
        '###....###',
      ],
      shapes: 'LL',
      goal: { aim: { kind: 'empty' }, turns: 2 },
      bonuses: true,
    }),
    set('perfect-clear.three', {
      rows: [
        '######....',
        '######....',
        '######....',
      ],
      shapes: 'LSJ',
      goal: { aim: { kind: 'empty' }, turns: 3 },
      bonuses: true,
    }),
    set('perfect-clear.hold', {
      rows: [
        '######....',
        '#######...',
        '########..',
        '#######...',
      ],
      shapes: 'TIJL',
      goal: { aim: { kind: 'empty' }, turns: 3 },
      bonuses: true,
      hold: true,
    }),
    dealt('perfect-clear.practice', {
      deal: (rng) => cutFrom(fullRows(2), 2, rng),
      goal: { aim: { kind: 'empty' }, turns: 2 },
      bonuses: true,
    }),
    dealt('perfect-clear.practice', {
      deal: (rng) => cutFrom(fullRows(4), 3, rng),
      goal: { aim: { kind: 'empty' }, turns: 3 },
      bonuses: true,
      hold: true,
    }),
  ],
}
