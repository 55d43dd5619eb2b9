// Why a placement is worse than another, in words that the player can check against the two boards.
// Each reason is counted on the engine's own field, and is given only where the better placement does better.

import {
  cellsOf,
  clearFullRows,
  columnHeights,
  entryOf,
  lowestRow,
  VISIBLE_HEIGHT,
  WIDTH,
  withPiece,
} from '../../engine'
import { holesIn } from './health'
import type { Placement } from './placement'
import type { BucketView } from './view'

const DEEP_WELL = 3
const NUMBERS = ['no', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine']

interface Outcome {
  readonly topsOut: boolean
  readonly lines: number
  /** Holes that were open cells before, and all holes. */
  readonly newHoles: number
  readonly holes: number
  /** Columns in which the shape lies above an older hole. */
  readonly buried: number
  /** The depths of the wells that only an I can fill without a hole or a cleared line. */
  readonly wells: readonly number[]
  readonly height: number
  readonly roughness: number
}

function outcomeOf(view: BucketView, { hold, piece }: Placement): Outcome {
  const { field, cleared } = clearFullRows(withPiece(view.field, piece))
  const next = view.queue[hold && !view.held ? 1 : 0]
  const heights = columnHeights(field)
  const heightsBefore = columnHeights(view.field)
  const rowBefore = (y: number): number => cleared.reduce((row, gone) => (gone <= row ? row + 1 : row), y)
  const holes = holesIn(field).map(([x, y]) => [x, rowBefore(y)] as const)
  const oldHoles = holes.filter(([x, y]) => y < heightsBefore[x]!)
  const kept = cellsOf(piece).filter(([, y]) => !cleared.includes(y))
  const depths = heights.map((height, x) => Math.min(heights[x - 1] ?? Infinity, heights[x + 1] ?? Infinity) - height)
  return {
    topsOut: lowestRow(piece) >= VISIBLE_HEIGHT || (next !== undefined && !entryOf(field, next)),
    lines: cleared.length,
    newHoles: holes.length - oldHoles.length,
    holes: holes.length,
    buried: kept.filter(([x, y]) => oldHoles.some(([holeX, holeY]) => holeX === x && holeY < y)).length,
    wells: depths.filter((depth) => depth >= DEEP_WELL),
    height: field.length,
    roughness: heights.slice(0, WIDTH - 1).reduce((sum, height, x) => sum + Math.abs(height - heights[x + 1]!), 0),
  }
}

function counted(count: number, thing: string): string {
  return count === 1 ? `a ${thing}` : `${NUMBERS[count] ?? count} ${thing}s`
}

/** The gravest thing that `played` does and `better` does not. Null if the boards show no such thing. */
export function reasonAgainst(view: BucketView, played: Placement, better: Placement): string | null {
  const mine = outcomeOf(view, played)
  const best = outcomeOf(view, better)
  if (mine.topsOut && !best.topsOut) return 'tops out'
  if (mine.newHoles > best.newHoles) return `covers ${counted(mine.newHoles, 'hole')}`
  if (mine.lines === 0 && best.lines > 0) return `passes up ${counted(best.lines, 'line')}`
  if (mine.holes > best.holes) return `leaves ${counted(mine.holes - best.holes, 'more hole').replace(/^a /, 'one ')}`
  if (mine.wells.length > best.wells.length) return `leaves ${counted(mine.wells.length, 'deep well')}`
  if (mine.buried > best.buried) return 'buries a hole deeper'
  if (mine.height > Math.max(best.height, view.field.length))
    return `raises the stack to ${counted(mine.height, 'row')}`
  return mine.roughness > best.roughness ? 'leaves the surface more jagged' : null
}
