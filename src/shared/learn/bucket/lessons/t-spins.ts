import { type Lesson, pick } from '../../lesson'
import { anywhere, type Motif } from '../deal'
import { dealtStep, fixedStep } from '../steps'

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

/** The first piece makes the overhang. */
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
    fixedStep('t-spins.slot', {
      rows: [
        '####......',
        '###...####',
        '####.#####',
      ],
      pieces: 'T',
      goal: { aim: { kind: 'spin' }, turns: 1 },
      bonuses: true,
      isGuided: true,
    }),
    fixedStep('t-spins.mirror', {
      rows: [
        '.......###',
        '#####...##',
        '######.###',
      ],
      pieces: 'T',
      goal: { aim: { kind: 'spin' }, turns: 1 },
      bonuses: true,
    }),
    fixedStep('t-spins.roof', {
      rows: [
        '###.......',
        '###....###',
        '#####.####',
      ],
      pieces: 'ZT',
      goal: { aim: { kind: 'spin' }, turns: 2 },
      bonuses: true,
    }),
    dealtStep('t-spins.practice', {
      deal: (rng) => anywhere(pick(SLOTS, rng), rng),
      goal: { aim: { kind: 'spin' }, turns: 1 },
      bonuses: true,
    }),
    dealtStep('t-spins.practice', {
      deal: (rng) => anywhere(pick(ROOFLESS, rng), rng),
      goal: { aim: { kind: 'spin' }, turns: 2 },
      bonuses: true,
    }),
  ],
}
