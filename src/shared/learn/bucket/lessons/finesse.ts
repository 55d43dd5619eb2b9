import type { Lesson } from '../../lesson'
import { cutFrom, fullRows } from '../deal'
import { dealt, set } from '../steps'

// prettier-ignore
export const FINESSE: Lesson<'bucket'> = {
  id: 'finesse',
  steps: [
    set('finesse.wall', {
      rows: [
        '..########',
        '..########',
      ],
      shapes: 'O',
      goal: { aim: { kind: 'lines', count: 2 }, turns: 1, keep: ['finesse'] },
      isGuided: true,
    }),
    set('finesse.back', {
      rows: [
        '#######..#',
        '#######..#',
      ],
      shapes: 'O',
      goal: { aim: { kind: 'lines', count: 2 }, turns: 1, keep: ['finesse'] },
      isGuided: true,
    }),
    set('finesse.turn', {
      rows: [
        '###..#####',
        '####.#####',
      ],
      shapes: 'T',
      goal: { aim: { kind: 'lines', count: 2 }, turns: 1, keep: ['finesse'] },
      isGuided: true,
    }),
    set('finesse.both', {
      rows: [
        '#########.',
        '#########.',
        '#########.',
      ],
      shapes: 'I',
      goal: { aim: { kind: 'lines', count: 3 }, turns: 1, keep: ['finesse'] },
    }),
    dealt('finesse.practice', {
      deal: (rng) => cutFrom(fullRows(2), 1, rng),
      goal: { aim: { kind: 'lines', count: 2 }, turns: 1, keep: ['finesse'] },
    }),
    dealt('finesse.practice', {
      deal: (rng) => cutFrom(fullRows(3), 1, rng),
      goal: { aim: { kind: 'lines', count: 3 }, turns: 1, keep: ['finesse'] },
    }),
    dealt('finesse.practice', {
      deal: (rng) => cutFrom(fullRows(3), 2, rng),
      goal: { aim: { kind: 'lines', count: 3 }, turns: 2, keep: ['finesse'] },
    }),
  ],
}
