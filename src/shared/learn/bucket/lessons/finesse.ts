import type { Lesson } from '../../lesson'
import { cutOutPieces, fullRows } from '../deal'
import { dealtStep, fixedStep } from '../steps'

// prettier-ignore
export const FINESSE: Lesson<'bucket'> = {
  id: 'finesse',
  steps: [
    fixedStep('finesse.wall', {
      rows: [
        '..########',
        '..########',
      ],
      pieces: 'O',
      goal: { aim: { kind: 'lines', count: 2 }, turns: 1, keep: ['finesse'] },
      isGuided: true,
    }),
    fixedStep('finesse.back', {
      rows: [
        '#######..#',
        '#######..#',
      ],
      pieces: 'O',
      goal: { aim: { kind: 'lines', count: 2 }, turns: 1, keep: ['finesse'] },
      isGuided: true,
    }),
    fixedStep('finesse.turn', {
      rows: [
        '###..#####',
        '####.#####',
      ],
      pieces: 'T',
      goal: { aim: { kind: 'lines', count: 2 }, turns: 1, keep: ['finesse'] },
      isGuided: true,
    }),
    fixedStep('finesse.both', {
      rows: [
        '#########.',
        '#########.',
        '#########.',
      ],
      pieces: 'I',
      goal: { aim: { kind: 'lines', count: 3 }, turns: 1, keep: ['finesse'] },
    }),
    dealtStep('finesse.practice', {
      deal: (rng) => cutOutPieces(fullRows(2), 1, rng),
      goal: { aim: { kind: 'lines', count: 2 }, turns: 1, keep: ['finesse'] },
    }),
    dealtStep('finesse.practice', {
      deal: (rng) => cutOutPieces(fullRows(3), 1, rng),
      goal: { aim: { kind: 'lines', count: 3 }, turns: 1, keep: ['finesse'] },
    }),
    dealtStep('finesse.practice', {
      deal: (rng) => cutOutPieces(fullRows(3), 2, rng),
      goal: { aim: { kind: 'lines', count: 3 }, turns: 2, keep: ['finesse'] },
    }),
  ],
}
