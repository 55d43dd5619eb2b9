import { type BucketSetUp, type Rng, EMPTY, WIDTH, withCell } from '../../../engine'
import { type Lesson, pick } from '../../lesson'
import { cutOutPieces, fullRows } from '../deal'
import { dealtStep, fixedStep } from '../steps'

/** A row with a hole, under two that are missing some pieces. One more piece fits the hole. */
function dealCoveredHole(count: number, rng: Rng): BucketSetUp | undefined {
  const hole = rng.below(WIDTH)
  const setUp = cutOutPieces([...fullRows(2), withCell(fullRows(1)[0]!, hole, EMPTY)], count, rng, 1)
  if (!setUp || setUp.field[1]![hole] === EMPTY) return undefined
  return { ...setUp, queue: [...setUp.queue, pick(['J', 'L', 'T'] as const, rng)] }
}

// prettier-ignore
export const HOLES: Lesson<'bucket'> = {
  id: 'holes',
  steps: [
    fixedStep('holes.lid', {
      rows: [
        '######....',
        '##.#######',
      ],
      pieces: 'IT',
      goal: { aim: { kind: 'lines', count: 2 }, turns: 2 },
    }),
    fixedStep('holes.off', {
      rows: [
        '###..#####',
        '###..#####',
        '#######.##',
      ],
      pieces: 'SOL',
      goal: { aim: { kind: 'lines', count: 3 }, turns: 3 },
    }),
    fixedStep('holes.two', {
      rows: [
        '#####....#',
        '#.########',
        '######.###',
      ],
      pieces: 'ITL',
      goal: { aim: { kind: 'lines', count: 3 }, turns: 3 },
    }),
    dealtStep('holes.practice', {
      deal: (rng) => dealCoveredHole(1, rng),
      goal: { aim: { kind: 'lines', count: 3 }, turns: 2 },
    }),
    dealtStep('holes.practice', {
      deal: (rng) => dealCoveredHole(2, rng),
      goal: { aim: { kind: 'lines', count: 3 }, turns: 3 },
    }),
  ],
}
