import type { Lesson } from '../../lesson'
import { dealt, set } from '../steps'

// prettier-ignore
export const CROWDED: Lesson<'1024'> = {
  id: 'crowded',
  steps: [
    set('crowded.count', [
      '  1   2   4   1',
      '  4   2   4   8',
      '  8  16   1   8',
      '128  64  32  32',
    ], { aim: { kind: 'free', count: 2 }, turns: 1, keep: ['corner', 'three-ways'] }),
    set('crowded.next', [
      '  2   .   8   4',
      '  8  16   4   2',
      ' 16  32   8   4',
      '256  64  32  16',
    ], { aim: { kind: 'last' }, turns: 2, keep: ['corner', 'three-ways'] }),
    set('crowded.cascade', [
      '  1   4   2   1',
      '  2   8   2   4',
      '  4   4  16   8',
      '256 128  64  32',
    ], { aim: { kind: 'free', count: 2 }, turns: 2, keep: ['corner', 'three-ways'] }),
    dealt('crowded.practice', {
      boards: [[
        '  s   s   s   s',
        '  s   8   s   s',
        ' 16   8   s   s',
        '128  64  32   8',
      ]],
      goal: { aim: { kind: 'free', count: 2 }, turns: 1, keep: ['corner', 'three-ways'] },
    }),
    dealt('crowded.practice', {
      boards: [[
        '  s   s   s   .',
        '  8   s   8   s',
        ' 16  32   s   8',
        '256 128  64  16',
      ]],
      goal: { aim: { kind: 'last' }, turns: 3, keep: ['corner', 'three-ways'] },
    }),
    dealt('crowded.practice', {
      boards: [[
        '  s   s   s   s',
        '  s   8   s   s',
        '  s   s  16   8',
        '256 128  64  32',
      ]],
      goal: { aim: { kind: 'free', count: 2 }, turns: 2, keep: ['corner', 'three-ways'] },
      chance: 1,
    }),
  ],
}
