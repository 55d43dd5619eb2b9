// Endless perfect clears. The first shapes of some bags are stacked tidily in four rows, as a player would stack
// them, and the position is kept if the next few can fill what is left.

import { emptyBitboard, countBits, lockInto, toBitboard } from '../../engine/placements'
import { type Rng, createRng, type Field, seedRandom, type PieceType, WIDTH, withPiece } from '../../engine'
import { bagsOf, type Drill, drillAt } from './drill'
import { couldBeFilled, restingPlaces } from './emptying'

const ROWS = 4
const SHAPES_IN_ALL = (ROWS * WIDTH) / 4
/** With one more for hold, that is the shape in play and the five previews. */
const MOST_TO_PLACE = 5
/** How many changes along the rows a place may be worse by, and still be picked. */
const UNTIDINESS = 3

/** Null if the shape has no place that leaves the rows open from above and uncleared. */
function withShapeStacked(field: Field, shape: PieceType, rng: Rng): Field | null {
  const stack = toBitboard(field)
  const after = emptyBitboard()
  const places = restingPlaces(stack, shape, ROWS).flatMap(({ form, x, y }) => {
    const cleared = lockInto(after, stack, form, x, y)
    if (cleared !== 0 || after.some((bits) => (bits & (bits + 1)) !== 0) || !couldBeFilled(after, ROWS)) return []
    const walled = [2 ** ROWS - 1, ...after.slice(0, WIDTH), 2 ** ROWS - 1]
    const changes = walled.slice(1).reduce((sum, bits, at) => sum + countBits(bits ^ walled[at]!), 0)
    return [{ piece: { shape, facing: form.facing, x, y }, cost: changes + rng.below(100 * UNTIDINESS) / 100 }]
  })
  const [best] = places.toSorted((a, b) => a.cost - b.cost)
  return best ? withPiece(field, best.piece) : null
}

/** A position that `toPlace` shapes can empty. */
export function perfectClearDrill(toPlace: number, seed: number): Drill {
  const rng = createRng(seedRandom(seed))
  for (;;) {
    const queue = bagsOf(SHAPES_IN_ALL + MOST_TO_PLACE, rng)
    const stacked = queue.splice(0, SHAPES_IN_ALL - toPlace)
    const field = stacked.reduce<Field | null>((built, shape) => built && withShapeStacked(built, shape, rng), [])
    const drill = field && drillAt({ field, held: null, queue }, { stages: [], rowsToEmpty: ROWS }, rng.state())
    if (drill) return drill
  }
}
