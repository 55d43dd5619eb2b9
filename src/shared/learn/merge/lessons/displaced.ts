import type { Lesson } from '../../lesson'
import { dealt, set } from '../steps'

// prettier-ignore
export const DISPLACED: Lesson<'1024'> = {
  id: 'displaced',
  steps: [
    set('displaced.under', [
      '   .    .    .    .',
      '   .    .    .    4',
      '2048  512  256    .',
      '   2    8    8   64',
    ], { aim: { kind: 'corner' }, turns: 3 }),
    set('displaced.beside', [
      '   1    .    2    8',
      '   .   16    8    4',
      '   .   64   32   16',
      '   2 2048  512  256',
    ], { aim: { kind: 'corner' }, turns: 3 }),
    dealt('displaced.practice', {
      boards: [[
        '   .    ?    .    .',
        '   ?    ?    .    s',
        '2048  512  128    .',
        '   s    8    8   32',
      ], [
        '   .    .    .    ?',
        '   .    ?    ?    s',
        '1024  256  128    .',
        '   s    s   16   16',
      ]],
      goal: { aim: { kind: 'corner' }, turns: 3 },
      trap: 'right',
      chance: 0.6,
    }),
    dealt('displaced.practice', {
      boards: [[
        '   s    .    s    8',
        '   .    8    s    s',
        '   .   32   16    8',
        '   s 1024  512  128',
      ]],
      goal: { aim: { kind: 'corner' }, turns: 3 },
      trap: 'left',
      chance: 0.45,
    }),
  ],
}
