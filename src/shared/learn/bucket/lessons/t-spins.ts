import { type Lesson, pick } from '../../lesson'
import { placePattern, type Pattern } from '../deal'
import { dealtStep, fixedStep } from '../steps'

/** Ready for the T. */
// prettier-ignore
const SLOTS: readonly Pattern[] = [
  { pieces: 'T', rows: [
    '##...',
    '#...#',
    '##.##',
  ] },
  { pieces: 'T', rows: [
    '#....',
    '##...',
    '#...#',
    '##.##',
  ] },
]

/** The first piece makes the overhang. */
// prettier-ignore
const ROOFLESS: readonly Pattern[] = [
  { pieces: 'OT', rows: [
    '......',
    '##...#',
    '###.##',
  ] },
  { pieces: 'JT', rows: [
    '......',
    '##...#',
    '###.##',
  ] },
  { pieces: 'LT', rows: [
    '......',
    '##...#',
    '###.##',
  ] },
  { pieces: 'ZT', rows: [
    '#.....',
    '#....#',
    '###.##',
  ] },
  { pieces: 'ST', rows: [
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
      deal: (rng) => placePattern(pick(SLOTS, rng), rng),
      goal: { aim: { kind: 'spin' }, turns: 1 },
      bonuses: true,
    }),
    dealtStep('t-spins.practice', {
      deal: (rng) => placePattern(pick(ROOFLESS, rng), rng),
      goal: { aim: { kind: 'spin' }, turns: 2 },
      bonuses: true,
    }),
  ],
}
