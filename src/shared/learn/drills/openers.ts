// Well-known ways to open a game. Each is drawn as players draw it, with no row cleared: one picture for each bag,
// in which a letter stands for that bag's shape. A small t is a T that is spun in.

import { createRng, fieldFromRows, seedRandom, PIECE_TYPES, WIDTH } from '../../engine'
import { mirroredShape } from '../bucket/deal'
import { bagsOf, type Drill, drillAt } from './drill'
import { cellsWith, sorted, type Target } from './target'
import type { Arrivals } from './task'

interface Opener {
  readonly bags: readonly (readonly string[])[]
  /** The lines that each small t clears, by its bag. */
  readonly spinLines?: Readonly<Record<number, number>>
  readonly rowsToEmpty?: number
}

// prettier-ignore
const OPENERS = {
  tki: {
    bags: [[
      '...JJJ....',
      'L..ZZJS...',
      'LtttZZSSOO',
      'LLtIIIISOO',
    ]],
    spinLines: { 0: 2 },
  },
  mko: {
    bags: [[
      'S.....Z..I',
      'SS...ZZ..I',
      'JStttZLOOI',
      'JJJtLLLOOI',
    ], [
      '.S........',
      '#SS...#..#',
      '##S..##..#',
      '##...#####',
      '###.######',
    ]],
    spinLines: { 0: 2 },
  },
  'dt-cannon': {
    bags: [[
      '....T.....',
      '...TTTI...',
      '....ZJILS.',
      'OO.ZZJILSS',
      'OO.ZJJILLS',
    ], [
      '..LL...SS.',
      '...LZZSS.I',
      'JJ.L#ZZOOI',
      'J..####OOI',
      'Jttt#####I',
      '##t#######',
      '##.#######',
    ], [
      '..##...##.',
      '...#####.#',
      '##t#######',
      '#tt#######',
      '##########',
      '##########',
      '##t#######',
    ]],
    spinLines: { 1: 2, 2: 3 },
  },
  'perfect-clear': {
    bags: [[
      'LLL.....SS',
      'LOO....SST',
      'JOO...ZZTT',
      'JJJ....ZZT',
    ]],
    rowsToEmpty: 4,
  },
} as const satisfies Record<string, Opener>

export type OpenerId = keyof typeof OPENERS
export const OPENER_IDS = Object.keys(OPENERS) as OpenerId[]

const SHAPES_DEALT = 21

function targetsOf({ bags, spinLines }: Opener): Target[] {
  return bags.flatMap((rows, bag) => {
    const picture = fieldFromRows(rows)
    const spun: Target = { shape: 'T', cells: cellsWith(picture, 't'), spinLines: spinLines?.[bag] ?? 0 }
    const placed = PIECE_TYPES.map((shape) => ({ shape, cells: cellsWith(picture, shape) }))
    return [...placed, spun].filter(({ cells }) => cells.length > 0)
  })
}

function mirrored(target: Target): Target {
  const cells = target.cells.map(([x, y]) => [WIDTH - 1 - x, y] as const)
  return { ...target, shape: mirroredShape(target.shape), cells: sorted(cells) }
}

/** On the first bags from this seed with which the opener can be built. */
export function openerDrill(id: OpenerId, isMirrored: boolean, seed: number): Drill {
  const opener: Opener = OPENERS[id]
  const targets = targetsOf(opener)
  const task = { stages: [isMirrored ? targets.map(mirrored) : targets], rowsToEmpty: opener.rowsToEmpty ?? 0 }
  const rng = createRng(seedRandom(seed))
  const arrivals: Arrivals = new Map()
  for (;;) {
    const drill = drillAt({ field: [], held: null, queue: bagsOf(SHAPES_DEALT, rng) }, task, rng.state(), arrivals)
    if (drill) return drill
  }
}
