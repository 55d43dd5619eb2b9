import { type BucketSetUp, type Rng, EMPTY, WIDTH, withCell } from '../../../engine'
import { type Lesson, pick } from '../../lesson'
import { cutFrom, fullRows } from '../deal'
import { dealt, set } from '../steps'

/** A row with a hole, under two that lack some shapes. One more shape is there for the hole. */
function covered(count: number, rng: Rng): BucketSetUp | undefined {
  const hole = rng.below(WIDTH)
  const setUp = cutFrom([...fullRows(2), withCell(fullRows(1)[0]!, hole, EMPTY)], count, rng, 1)
  if (!setUp || setUp.field[1]![hole] === EMPTY) return undefined
  return { ...setUp, queue: [...setUp.queue, pick(['J', 'L', 'T'] as const, rng)] }
}

// prettier-ignore
export const HOLES: Lesson<'bucket'> = {
  id: 'holes',
  steps: [
    set('holes.lid', {
      rows: [
        '######....',
        '##.#######',
      ],
      shapes: 'IT',
      goal: { aim: { kind: 'lines', count: 2 }, turns: 2 },
    }),
    set('holes.off', {
      rows: [
        '###..#####',
        '###..#####',
        '#######.##',
      ],
      shapes: 'SOL',
      goal: { aim: { kind: 'lines', count: 3 }, turns: 3 },
    }),
    set('holes.two', {
      rows: [
        '#####....#',
        '#.########',
        '######.###',
      ],
      shapes: 'ITL',
      goal: { aim: { kind: 'lines', count: 3 }, turns: 3 },
    }),
    dealt('holes.practice', {
      deal: (rng) => covered(1, rng),
      goal: { aim: { kind: 'lines', count: 3 }, turns: 2 },
    }),
    dealt('holes.practice', {
      deal: (rng) => covered(2, rng),
      goal: { aim: { kind: 'lines', count: 3 }, turns: 3 },
    }),
  ],
}
