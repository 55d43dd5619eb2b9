import { type BucketSetUp, type Rng, PIECE_TYPES, shuffled } from '../../../engine'
import { type Lesson, pick } from '../../lesson'
import { placePattern } from '../deal'
import { dealtStep, fixedStep } from '../steps'

/** Three cells left in a well four columns wide. Each piece adds four and each line takes four, so the combo can go on. */
const LEFT_OVER = [['...#', '..##'], ['#...', '##..'], ['###.'], ['.###'], ['##..', '#...'], ['#...', '#..#']]

function dealComboWell(count: number, rng: Rng): BucketSetUp {
  const floor = pick(LEFT_OVER, rng)
  const rows = [...Array<string>(count + 2 - floor.length).fill('....'), ...floor].map((row) => `#${row}#`)
  return placePattern({ rows, pieces: shuffled(PIECE_TYPES, rng).slice(0, count).join('') }, rng)
}

// prettier-ignore
export const COMBOS: Lesson<'bucket'> = {
  id: 'combos',
  steps: [
    fixedStep('combos.run', {
      rows: [
        '###....###',
        '###....###',
        '###....###',
        '######.###',
      ],
      pieces: 'JI',
      goal: { aim: { kind: 'combo', count: 2 }, turns: 2 },
      bonuses: true,
    }),
    fixedStep('combos.ahead', {
      rows: [
        '######....',
        '######....',
        '######....',
        '#######...',
        '########..',
      ],
      pieces: 'ZLT',
      goal: { aim: { kind: 'combo', count: 3 }, turns: 3 },
      bonuses: true,
    }),
    dealtStep('combos.practice', {
      deal: (rng) => dealComboWell(3, rng),
      goal: { aim: { kind: 'combo', count: 3 }, turns: 3 },
      bonuses: true,
    }),
    dealtStep('combos.practice', {
      deal: (rng) => dealComboWell(4, rng),
      goal: { aim: { kind: 'combo', count: 4 }, turns: 4 },
      bonuses: true,
      hold: true,
    }),
  ],
}
