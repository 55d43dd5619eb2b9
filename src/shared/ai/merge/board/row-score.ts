// How tidy one row or column is. The terms and their weights follow the heuristic published with Robert Xiao's 2048 AI:
// keep cells free, keep equal tiles together, keep the row sloping one way, and merge large tiles rather than hoard them.

const FREE_CELL = 270
const TILE_IN_A_RUN = 700
const WRONG_SLOPE = 47
const BULK = 11

/** What it costs to have a tile of this rank standing alone in the middle of a row. */
export function costOfStranding(rank: number): number {
  return WRONG_SLOPE * rank * rank * rank * rank
}

/** Zero for a row that only rises or only falls. */
function measureDisorder(ranks: readonly number[]): number {
  let rising = 0
  let falling = 0
  for (let i = 1; i < ranks.length; i++) {
    const step = costOfStranding(ranks[i]!) - costOfStranding(ranks[i - 1]!)
    if (step > 0) rising += step
    else falling -= step
  }
  return Math.min(rising, falling)
}

export function scoreRow(ranks: readonly number[]): number {
  const tiles = ranks.filter((rank) => rank > 0)
  const inRuns = tiles.filter((rank, i) => rank === tiles[i - 1] || rank === tiles[i + 1]).length
  const bulk = tiles.reduce((sum, rank) => sum + rank * rank * rank * Math.sqrt(rank), 0)
  return FREE_CELL * (ranks.length - tiles.length) + TILE_IN_A_RUN * inRuns - measureDisorder(ranks) - BULK * bulk
}
