import type { Lesson } from '../../lesson'
import { dealt, set } from '../steps'

// prettier-ignore
export const LAST_MERGES: Lesson<'1024'> = {
  id: 'last-merges',
  steps: [
    set('last-merges.start', [
      '   1    2    1    .',
      '   4    8    2    4',
      '  32   32   16  128',
      '1024  512  256  128',
    ], { aim: { kind: 'make', tile: 2048 }, turns: 4, keep: ['corner', 'three-ways'] }),
    set('last-merges.aim', [
      '   .    1    2    1',
      '   2    8   16    4',
      '   4  128  128    2',
      '1024  512  256    8',
    ], { aim: { kind: 'make', tile: 2048 }, turns: 4, keep: ['corner', 'three-ways'] }),
    set('last-merges.meet', [
      '   .    .    1    2',
      '   1    2   16    4',
      '   2    4  512    8',
      '2048 1024  256  256',
    ], { aim: { kind: 'make', tile: 4096 }, turns: 4, keep: ['corner', 'three-ways'] }),
    dealt('last-merges.practice', {
      boards: [[
        '   ?    ?    ?    ?',
        '   s    8    s    s',
        ' 128  128   16    s',
        '1024  512  256   32',
      ], [
        '   ?    ?    ?    ?',
        '   s    s   16    s',
        '   8  128  128    s',
        '1024  512  256   16',
      ], [
        '   ?    ?    ?    ?',
        '   s   16    s    s',
        '   s    8  128  128',
        '1024  512  256   32',
      ]],
      goal: { aim: { kind: 'make', tile: 2048 }, turns: 4, keep: ['corner', 'three-ways'] },
    }),
    dealt('last-merges.practice', {
      boards: [[
        '   ?    ?    ?    ?',
        '   s    s    8    s',
        '   .   16    s  512',
        '2048 1024  512   64',
      ], [
        '   ?    ?    ?    ?',
        '   s    8    s    s',
        '  16  512    s    .',
        '2048 1024  512   64',
      ]],
      goal: { aim: { kind: 'make', tile: 4096 }, turns: 4, keep: ['corner', 'three-ways'] },
    }),
  ],
}
