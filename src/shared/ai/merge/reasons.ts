// Why one slide is worse than another, as a fact that a player can check on the two boards. Each is true of the slide
// played and false of the better one. The most telling comes first. All boards here face home.

import { type Board, type Direction, DIRECTIONS, largestTile, type Slide, slide } from '../../engine'
import { rankToTile } from './board/grid'
import type { OrientedBoard } from './board/oriented'
import {
  freeCells,
  largestMerge,
  largestOutOfOrder,
  largestWithin,
  pairsOn,
  riskOfForcedMove,
  riskOfTheEnd,
  trappedTiles,
} from './board/structure'

/** `tile` is the one that the fact is about, and `risk` an exact chance from 0 to 1. */
export type SlideReason =
  | { readonly kind: (typeof TILE_KINDS)[number]; readonly tile: number }
  | { readonly kind: 'ends-game' | 'dead-end' | 'risks-forced-move'; readonly risk: number }
  | { readonly kind: 'crowds-board'; readonly free: number; readonly instead: number }
  | { readonly kind: 'opens-home-row' | 'leaves-home-row-open' | 'leaves-no-pair' | 'lowers-chance' }

const TILE_KINDS = [
  'misses-target',
  'leaves-corner',
  'leaves-home-row',
  'misses-corner',
  'misses-chain',
  'traps-tile',
  'breaks-order',
  'misses-merge',
  'parts-pair',
  'misses-pair',
  'misses-way',
  'leaves-trapped',
] as const

interface Comparison {
  readonly oriented: OrientedBoard
  readonly board: Board
  readonly played: Slide
  readonly better: Slide
  readonly target: number | undefined
  /** Smaller tiles are too easily made to be worth a word. */
  readonly notable: number
}

type Rule = (choice: Comparison) => SlideReason | false

/** A `dead-end` comes within this many new tiles, whatever is played. */
const DEAD_END_TILES = 3
/** A risk is worth a word if it is this much more than the better slide's. */
const TELLING_RISK = 0.05

const missesTarget: Rule = ({ played, better, target = Infinity }) =>
  largestTile(better.board) >= target && largestTile(played.board) < target && { kind: 'misses-target', tile: target }

const risks =
  (
    kind: 'ends-game' | 'dead-end' | 'risks-forced-move',
    riskOf: (slid: Board, oriented: OrientedBoard) => number,
  ): Rule =>
  ({ oriented, played, better }) => {
    const risk = riskOf(played.board, oriented)
    return risk >= TELLING_RISK && risk - riskOf(better.board, oriented) >= TELLING_RISK && { kind, risk }
  }

/** The better slide leaves the largest tile in a place, where it was or was not before, and the other does not. */
const misplaces =
  (kind: (typeof TILE_KINDS)[number], wasThere: boolean, place: (homeRow: readonly number[]) => number): Rule =>
  ({ board, played, better, notable }) => {
    const tile = largestTile(board)
    const holds = (after: Board): boolean => place(after[0]!) >= tile
    return tile >= notable && holds(board) === wasThere && holds(better.board) && !holds(played.board) && { kind, tile }
  }

const inACorner = (row: readonly number[]): number => Math.max(row[0]!, row.at(-1)!)

const opensHomeRow: Rule = ({ board, played, better, notable }) => {
  const isFull = (after: Board): boolean => !after[0]!.includes(0)
  if (Math.max(...board[0]!) < notable || !isFull(better.board) || isFull(played.board)) return false
  // A gap that a merge in the home row leaves is the price of progress.
  if (played.merges.some(({ at, value }) => at[0] === 0 && value > notable)) return false
  return { kind: isFull(board) ? 'opens-home-row' : 'leaves-home-row-open' }
}

/** The tile that a slide's merge sets up: it lands beside its equal. */
function chainedTile({ board, merges }: Slide): number {
  const linked = merges.filter(({ at: [r, c], value }) =>
    [board[r]![c - 1], board[r]![c + 1], board[r - 1]?.[c], board[r + 1]?.[c]].includes(value),
  )
  return 2 * Math.max(0, ...linked.map(({ value }) => value))
}

const missesChain: Rule = ({ played, better, notable }) => {
  const tile = chainedTile(better)
  const isMissed = chainedTile(played) < tile && largestMerge(played) < tile / 2
  return tile >= 2 * notable && isMissed && { kind: 'misses-chain', tile }
}

const trapsTile: Rule = ({ board, played, better }) => {
  const [before, after, instead] = [trappedTiles(board), trappedTiles(played.board), trappedTiles(better.board)]
  const tile = after.find((trapped) => !before.includes(trapped) && !instead.includes(trapped))
  return tile !== undefined && after.length > instead.length && { kind: 'traps-tile', tile }
}

const breaksOrder: Rule = ({ board, played, better, notable }) => {
  const tile = largestOutOfOrder(played.board)
  const isNew = tile > Math.max(largestOutOfOrder(board), largestOutOfOrder(better.board))
  return tile >= notable && isNew && { kind: 'breaks-order', tile }
}

const missesMerge: Rule = ({ played, better, notable }) => {
  const tile = largestMerge(better) / 2
  return tile >= notable / 2 && largestMerge(played) < 2 * tile && { kind: 'misses-merge', tile }
}

/** The largest pair that the better slide leaves side by side, and the other neither leaves nor merges. */
const losesPair: Rule = ({ board, played, better, notable }) => {
  const left = [...pairsOn(played.board), ...played.merges.map(({ value }) => value / 2)]
  const tile = Math.max(0, ...pairsOn(better.board).filter((value) => !left.includes(value)))
  return tile >= notable / 2 && { kind: pairsOn(board).includes(tile) ? 'parts-pair' : 'misses-pair', tile }
}

/** Two more slides, neither away from home, make a tile that no two make after the other slide. */
const missesWay: Rule = ({ played, better, notable }) => {
  const tile = largestWithin(better.board, 2, ['left', 'right', 'up'])
  // A pair that is already side by side is plainer said as one.
  if (tile < 2 * notable || pairsOn(better.board).includes(tile / 2)) return false
  const instead = Math.max(largestMerge(played), largestWithin(played.board, 2, DIRECTIONS))
  return instead < tile && { kind: 'misses-way', tile }
}

const leavesTrapped: Rule = ({ board, played, better }) => {
  const [before, instead] = [trappedTiles(board), trappedTiles(better.board)]
  const tile = trappedTiles(played.board).find((trapped) => before.includes(trapped))
  return tile !== undefined && instead.length === 0 && { kind: 'leaves-trapped', tile }
}

const crowdsBoard: Rule = ({ played, better }) => {
  // Counted after the new tile, as the player will see the board.
  const [free, instead] = [freeCells(played.board) - 1, freeCells(better.board) - 1]
  return free < instead && free <= 3 && { kind: 'crowds-board', free, instead }
}

const leavesNoPair: Rule = ({ played, better }) =>
  pairsOn(better.board).length > 0 && pairsOn(played.board).length === 0 && { kind: 'leaves-no-pair' }

const RULES: readonly Rule[] = [
  missesTarget,
  risks('ends-game', (slid, { view }) => riskOfTheEnd(slid, view.rules, 1)),
  misplaces('leaves-corner', true, inACorner),
  misplaces('leaves-home-row', true, (row) => Math.max(...row)),
  risks('dead-end', (slid, { view }) => riskOfTheEnd(slid, view.rules, DEAD_END_TILES)),
  misplaces('misses-corner', false, inACorner),
  risks('risks-forced-move', (slid, { view }) => riskOfForcedMove(slid, view.rules)),
  missesChain,
  opensHomeRow,
  trapsTile,
  breaksOrder,
  missesMerge,
  missesWay,
  losesPair,
  leavesTrapped,
  crowdsBoard,
  leavesNoPair,
]

/** `lowers-chance` when the two boards show no plain difference. `target` is a tile. */
export function reasonAgainst(
  oriented: OrientedBoard,
  played: Direction,
  better: Direction,
  target?: number,
): SlideReason {
  const { grid, position, directions, view } = oriented
  const { size } = position
  const tiles = Array.from(grid, (rank) => rankToTile(rank, position))
  const board = Array.from({ length: size }, (_, row) => tiles.slice(row * size, (row + 1) * size))
  const slid = (direction: Direction): Slide => slide(board, DIRECTIONS[directions.indexOf(direction)]!)
  const choice = {
    oriented,
    board,
    target,
    played: slid(played),
    better: slid(better),
    notable: 8 * view.rules.smallest,
  }
  for (const rule of RULES) {
    const reason = rule(choice)
    if (reason) return reason
  }
  return { kind: 'lowers-chance' }
}
