import type { Lesson } from '../../lesson'
import { dealt, set } from '../steps'

// prettier-ignore
export const SNAKE: Lesson<'1024'> = {
  id: 'snake',
  steps: [
    set('snake.bend', [
      '   .    .    .    .',
      '   2    .    .    .',
      '   4   64   64    .',
      '1024  512  256  128',
    ], { aim: { kind: 'make', tile: 256 }, turns: 2, keep: ['corner', 'snake'] }),
    set('snake.open', [
      '   .    .    .    .',
      '   4    .    4    .',
      '   .   16   32   64',
      '1024  512  256  128',
    ], { aim: { kind: 'make', tile: 8 }, turns: 1, keep: ['corner', 'snake'] }),
    set('snake.locked', [
      '   .    .    .    .',
      '   .    4    .    4',
      '   8   16   32   64',
      '1024  512  256  128',
    ], { aim: { kind: 'make', tile: 32 }, turns: 3, keep: ['corner', 'snake'] }),
    dealt('snake.practice', {
      boards: [[
        '   ?    .    .    .',
        '   ?    8    8    ?',
        '   .    s   32   64',
        '2048  512  256  128',
      ]],
      goal: { aim: { kind: 'make', tile: 16 }, turns: 1, keep: ['corner', 'snake'] },
      trap: 'left',
    }),
    dealt('snake.practice', {
      boards: [[
        '   .    ?    ?    .',
        '   ?    ?   16    ?',
        '   s   16   32   64',
        '2048 1024  256  128',
      ]],
      goal: { aim: { kind: 'make', tile: 64 }, turns: 3, keep: ['corner', 'snake'] },
    }),
  ],
}
