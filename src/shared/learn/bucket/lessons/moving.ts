import type { Lesson } from '../../lesson'
import { cutFrom, fullRows } from '../deal'
import { dealt, set } from '../steps'

// prettier-ignore
export const MOVING: Lesson<'bucket'> = {
  id: 'moving',
  steps: [
    set('moving.shift', {
      rows: [
        '######..##',
        '######..##',
      ],
      shapes: 'O',
      goal: { aim: { kind: 'lines', count: 2 }, turns: 1 },
      isGuided: true,
    }),
    set('moving.turn', {
      rows: [
        '#...######',
        '##.#######',
      ],
      shapes: 'T',
      goal: { aim: { kind: 'lines', count: 2 }, turns: 1 },
      isGuided: true,
    }),
    set('moving.two', {
      rows: [
        '.#####...#',
        '.#######.#',
        '.#########',
        '.#########',
      ],
      shapes: 'JI',
      goal: { aim: { kind: 'lines', count: 4 }, turns: 2 },
    }),
    dealt('moving.practice', {
      deal: (rng) => cutFrom(fullRows(2), 1, rng),
      goal: { aim: { kind: 'lines', count: 2 }, turns: 1 },
    }),
    dealt('moving.practice', {
      deal: (rng) => cutFrom(fullRows(3), 2, rng),
      goal: { aim: { kind: 'lines', count: 3 }, turns: 2 },
    }),
  ],
}
