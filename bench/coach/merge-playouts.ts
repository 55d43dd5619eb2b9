// Playouts by the tens of thousands. They make the coach's own choices, but on its grid, which spares the engine's events.

import { countEmpty, type Grid, type MergeView, positionOf } from '../../src/shared/coach/merge/grid'
import { rankByNetwork } from '../../src/shared/coach/merge/learned'
import type { Network } from '../../src/shared/coach/merge/network'
import { rowTableFor } from '../../src/shared/coach/merge/row-table'
import { type Dice, type Direction, DIRECTIONS } from '../../src/shared/engine'

export function addTile(grid: Grid, largerPercent: number, dice: Dice): void {
  let cell = -1
  for (let skip = dice.below(countEmpty(grid)); skip >= 0; skip--) cell = grid.indexOf(0, cell + 1)
  grid[cell] = dice.below(100) < largerPercent ? 2 : 1
}

/** Whether the coach wins from here, after the given first move if there is one. */
export function playOut(view: MergeView, network: Network, dice: Dice, first?: Direction): boolean {
  const position = positionOf(view)
  const { grid, size, goalRank } = position
  const rows = rowTableFor(size, goalRank)
  const choose = (): Direction | undefined => rankByNetwork(position, network)[0]?.direction
  for (let direction = first ?? choose(); direction; direction = choose()) {
    // Each lane is read whole before it is written, so a grid can slide in place.
    if (rows.slide(grid, DIRECTIONS.indexOf(direction), grid) >= goalRank) return true
    addTile(grid, view.rules.largerPercent, dice)
  }
  return false
}
