import type { Lesson } from '../../lesson'
import { cutOutPieces, fullRows } from '../deal'
import { dealtStep, fixedStep } from '../steps'

// prettier-ignore
export const MOVING: Lesson<'bucket'> = {
  id: 'moving',
  steps: [
    fixedStep('moving.shift', {
      rows: [
        '######..##',
        '######..##',
      ],
      pieces: 'O',
      goal: { aim: { kind: 'lines', count: 2 }, turns: 1 },
      isGuided: true,
    }),
    fixedStep('moving.turn', {
      rows: [
        '#...######',
        '##.#######',
      ],
      pieces: 'T',
      goal: { aim: { kind: 'lines', count: 2 }, turns: 1 },
      isGuided: true,
    }),
    fixedStep('moving.two', {
      rows: [
        '.#####...#',
        '.#######.#',
        '.#########',
        '.#########',
      ],
      pieces: 'JI',
      goal: { aim: { kind: 'lines', count: 4 }, turns: 2 },
    }),
    dealtStep('moving.practice', {
      deal: (rng) => cutOutPieces(fullRows(2), 1, rng),
      goal: { aim: { kind: 'lines', count: 2 }, turns: 1 },
    }),
    dealtStep('moving.practice', {
      deal: (rng) => cutOutPieces(fullRows(3), 2, rng),
      goal: { aim: { kind: 'lines', count: 3 }, turns: 2 },
    }),
  ],
}
