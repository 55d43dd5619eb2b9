import { type Lesson, pick } from '../../lesson'
import { anywhere, type Motif } from '../deal'
import { dealt, set } from '../steps'

/** Ready for the T. */
// prettier-ignore
const SLOTS: readonly Motif[] = [
  { shapes: 'T', rows: [
    '##...',
    '#...#',
    '##.##',
  ] },
  { shapes: 'T', rows: [
    '#....',
    '##...',
    '#...#',
    '##.##',
  ] },
]

/** The first shape makes the roof. */
// prettier-ignore
const ROOFLESS: readonly Motif[] = [
  { shapes: 'OT', rows: [
    '......',
    '##...#',
    '###.##',
  ] },
  { shapes: 'JT', rows: [
    '......',
    '##...#',
    '###.##',
  ] },
  { shapes: 'LT', rows: [
    '......',
    '##...#',
    '###.##',
  ] },
  { shapes: 'ZT', rows: [
    '#.....',
    '#....#',
    '###.##',
  ] },
  { shapes: 'ST', rows: [
    '#......',
    '#.....#',
    '####.##',
  ] },
]

// prettier-ignore
export const T_SPINS: Lesson<'bucket'> = {
  id: 't-spins',
  steps: [
    set('t-spins.slot', {
      rows: [
        '####......',
        '###...####',
        '####.#####',
      ],
      shapes: 'T',
      goal: { aim: { kind: 'spin' }, turns: 1 },
      bonuses: true,
      isGuided: true,
    }),
    set('t-spins.mirror', {
      rows: [
        '.......###',
        '#####...##',
        '######.###',
      ],
      shapes: 'T',
      goal: { aim: { kind: 'spin' }, turns: 1 },
      bonuses: true,
    }),
    set('t-spins.roof', {
      rows: [
        '###.......',
        '###....###',
        '#####.####',
      ],
      shapes: 'ZT',
      goal: { aim: { kind: 'spin' }, turns: 2 },
      bonuses: true,
    }),
    dealt('t-spins.practice', {
      deal: (rng) => anywhere(pick(SLOTS, rng), rng),
      goal: { aim: { kind: 'spin' }, turns: 1 },
      bonuses: true,
    }),
    dealt('t-spins.practice', {
      deal: (rng) => anywhere(pick(ROOFLESS, rng), rng),
      goal: { aim: { kind: 'spin' }, turns: 2 },
      bonuses: true,
    }),
  ],
}
