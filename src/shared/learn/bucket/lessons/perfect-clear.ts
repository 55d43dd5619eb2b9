import type { Lesson } from '../../lesson'
import { cutOutPieces, fullRows } from '../deal'
import { dealtStep, fixedStep } from '../steps'

// prettier-ignore
export const PERFECT_CLEAR: Lesson<'bucket'> = {
  id: 'perfect-clear',
  steps: [
    fixedStep('perfect-clear.two', {
      rows: [
        '###....###',
        '###....###',
      ],
      pieces: 'LL',
      goal: { aim: { kind: 'empty' }, turns: 2 },
      bonuses: true,
    }),
    fixedStep('perfect-clear.three', {
      rows: [
        '######....',
        '######....',
        '######....',
      ],
      pieces: 'LSJ',
      goal: { aim: { kind: 'empty' }, turns: 3 },
      bonuses: true,
    }),
    fixedStep('perfect-clear.hold', {
      rows: [
        '######....',
        '#######...',
        '########..',
        '#######...',
      ],
      pieces: 'TIJL',
      goal: { aim: { kind: 'empty' }, turns: 3 },
      bonuses: true,
      hold: true,
    }),
    dealtStep('perfect-clear.practice', {
      deal: (rng) => cutOutPieces(fullRows(2), 2, rng),
      goal: { aim: { kind: 'empty' }, turns: 2 },
      bonuses: true,
    }),
    dealtStep('perfect-clear.practice', {
      deal: (rng) => cutOutPieces(fullRows(4), 3, rng),
      goal: { aim: { kind: 'empty' }, turns: 3 },
      bonuses: true,
      hold: true,
    }),
  ],
}
