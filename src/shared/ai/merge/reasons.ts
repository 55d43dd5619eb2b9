// Why one slide is worse than another, as a fact that a player can check on the two boards. Each is true of the slide
// played and false of the better one. The most telling comes first. All boards here face home.

import { type Board, type Direction, DIRECTIONS, largestTile, type Slide, slide } from '../../engine'
import { rankToTile } from './board/grid'
import type { OrientedBoard } from './board/oriented'
import {
  countLockedRows,
  findRun,
  freeCells,
  largestMerge,
  largestOffSnake,
  largestOutOfOrder,
  largestWithin,
  pairsOn,
  riskOfForcedMove,
  riskOfTheEnd,
  trappedInSnake,
  trappedTiles,
} from './board/structure'

/** `tile` is the one that the fact is about, and `risk` an exact chance from 0 to 1. */
export type SlideReason =
  | { readonly kind: (typeof TILE_KINDS)[number]; readonly tile: number }
  | { readonly kind: 'ends-game' | 'dead-end' | 'risks-forced-move'; readonly risk: number }
  | { readonly kind: 'crowds-board'; readonly free: number; readonly instead: number }
  | { readonly kind: 'opens-home-row' | 'leaves-home-row-open' | 'unlocks-row' | 'misses-lock' }
  | { readonly kind: 'leaves-no-pair' | 'lowers-chance' }

const TILE_KINDS = [
  'misses-target',
  'leaves-corner',
  'leaves-home-row',
  'misses-corner',
  'misses-run',
  'traps-in-chain',
  'breaks-snake',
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
  /** The board has come far enough for the terms of strong players: the snake, its chain and locked rows. */
  readonly isLate: boolean
}

type Rule = (comparison: Comparison) => SlideReason | false

/** A `dead-end` comes within this many new tiles, whatever is played. */
const DEAD_END_TILES = 3
/** A risk is worth a word if it is this much more than the better slide's. */
const TELLING_RISK = 0.05
/** A game is late once it holds this many times the smaller new tile. */
const LATE = 512
const SHORTEST_RUN = 3

const missesTarget: Rule = ({ played, better, target }) => {
  const makesIt = ({ merges }: Slide): boolean => merges.some(({ value }) => value === target)
  return makesIt(better) && !makesIt(played) && { kind: 'misses-target', tile: target! }
}

const risks =
  (
    kind: 'ends-game' | 'dead-end' | 'risks-forced-move',
    findRisk: (slid: Board, oriented: OrientedBoard) => number,
  ): Rule =>
  ({ oriented, played, better }) => {
    const risk = findRisk(played.board, oriented)
    return risk >= TELLING_RISK && risk - findRisk(better.board, oriented) >= TELLING_RISK && { kind, risk }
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

const missesRun: Rule = ({ played, better, notable, isLate }) => {
  const { tile, merges } = findRun(better.board)
  const instead = Math.max(findRun(played.board).tile, largestMerge(played))
  return isLate && merges >= SHORTEST_RUN && tile >= 32 * notable && instead < tile && { kind: 'misses-run', tile }
}

const trapsInChain: Rule = ({ board, played, better, notable, isLate }) => {
  const trappedOn = (after: Board): number[] => trappedInSnake(after, 4 * notable)
  const [tile] = trappedOn(played.board)
  const isNew = trappedOn(board).length === 0 && trappedOn(better.board).length === 0
  return isLate && tile !== undefined && isNew && { kind: 'traps-in-chain', tile }
}

const breaksSnake: Rule = ({ board, played, better, notable, isLate }) => {
  const tile = largestOffSnake(played.board)
  const isNew = tile > Math.max(largestOffSnake(board), largestOffSnake(better.board))
  // A tile that the slide has just made was never in the snake.
  return isLate && tile >= 2 * notable && isNew && largestMerge(played) < tile && { kind: 'breaks-snake', tile }
}

/** The last row is left out, and so is a row that opens because two of its large tiles merge. */
const losesLock: Rule = ({ board, played, better, notable, isLate }) => {
  const row = countLockedRows(played.board)
  const isLocked = countLockedRows(better.board) > row && row < board.length - 1
  if (!isLate || !isLocked || Math.max(...better.board[row]!) < 2 * notable) return false
  if (played.merges.some(({ at, value }) => at[0] === row && value > notable)) return false
  return { kind: countLockedRows(board) > row ? 'unlocks-row' : 'misses-lock' }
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
  missesRun,
  trapsInChain,
  breaksSnake,
  losesLock,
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
  const comparison = {
    oriented,
    board,
    target,
    played: slid(played),
    better: slid(better),
    notable: 8 * view.rules.smallest,
    isLate: largestTile(board) >= LATE * view.rules.smallest,
  }
  for (const rule of RULES) {
    const reason = rule(comparison)
    if (reason) return reason
  }
  return { kind: 'lowers-chance' }
}
