// The strong player where no network knows the game: expectimax over the row heuristic, as deep as a budget allows.

import { Expectimax, type SlideValue } from './expectimax'
import { countEmpty, type Position } from '../board/grid'
import { costOfStranding } from '../board/row-score'
import { scoredRowsFor } from '../board/row-table'

/** A slide's cost grows with the board, so the budget counts the cells slid. */
const CELLS_SLID = 500_000
const DEEPEST = 6
/** A board with small tiles alone has as much to lose as one with a tile of this rank. */
const LEAST_STAKE_RANK = 8
/** Losing counts as this many stakes. */
const LOSS = 4

/** The unit in which heuristic values are compared: what it would cost to strand the largest tile. */
export function heuristicUnit({ topRank }: Position): number {
  return costOfStranding(Math.max(topRank, LEAST_STAKE_RANK))
}

export function heuristicSearch(position: Position): Expectimax {
  const rows = scoredRowsFor(position.size)
  const now = rows.evaluate(position.grid)
  const swing = LOSS * heuristicUnit(position)
  return new Expectimax(position, { leaves: rows, won: now + position.size * swing, lost: now - swing })
}

/** A board is hard when it holds many different tiles for its size, since those cannot merge, and has little room. */
function depthWanted({ grid }: Position): number {
  const forVariety = Math.floor((16 * new Set(grid).size) / grid.length) - 4
  const empty = countEmpty(grid)
  const forCrowding = empty >= 7 ? 3 : empty >= 4 ? 4 : DEEPEST
  return Math.min(forVariety, forCrowding)
}

/** `effort` is the share of the budget that may be spent. */
export function rankByHeuristic(position: Position, effort = 1): SlideValue[] {
  const search = heuristicSearch(position)
  const budget = (effort * CELLS_SLID) / position.grid.length
  const wanted = depthWanted(position)
  let options = search.rank(2)
  for (let depth = 3; depth <= wanted; depth++) {
    // One more move takes several times as long, so a search that cannot finish is not begun.
    const deeper = search.nodes < budget / 6 && search.rankWithin(depth, budget)
    if (!deeper) break
    options = deeper
  }
  return options
}
