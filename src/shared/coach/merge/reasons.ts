// Why one slide is worse than another, in words that a player can check on the two boards.
// Each reason is true of the move played and false of the better one. The most telling comes first.

import { type Board, type Direction, isStuck, largestTile, type MergeRules, type Slide, slide } from '../../engine'
import type { MergeView } from './grid'

interface Choice extends MergeView {
  readonly played: Slide
  readonly better: Slide
}

type Reason = (choice: Choice) => string | null

/** Tiles under this many times the smallest are too easily made to be worth a word. */
const NOTABLE = 8

const missesTheWin: Reason = ({ rules, board, played, better }) =>
  largestTile(board) < rules.goal && largestTile(better.board) >= rules.goal && largestTile(played.board) < rules.goal
    ? `misses the merge that makes ${rules.goal}`
    : null

const risksTheEnd: Reason = ({ rules, played, better }) => {
  const percent = percentStuck(played.board, rules)
  if (percent <= percentStuck(better.board, rules)) return null
  return percent === 100
    ? 'ends the game, whichever tile comes'
    : `lets the next tile end the game (${percent}% likely)`
}

/** `walls` is 2 for a corner, and 1 for an edge. */
function dislodges(walls: number, place: string): Reason {
  return ({ rules, board, played, better }) => {
    const top = largestTile(board)
    const holds = (after: Board): boolean => wallsTouched(after, top) >= walls
    const lost = holds(board) && holds(better.board) && !holds(played.board)
    return lost && top >= NOTABLE * rules.smallest ? `pulls your ${top} ${place}` : null
  }
}

const skipsAMerge: Reason = ({ rules, played, better }) => {
  const made = Math.max(0, ...better.merges.map(({ value }) => value))
  const skipped = made / 2 >= NOTABLE * rules.smallest && played.merges.every(({ value }) => value < made)
  return skipped ? `leaves two ${made / 2}s unmerged` : null
}

const partsAPair: Reason = ({ rules, board, played, better }) => {
  const kept = pairsOn(better.board)
  const left = [...pairsOn(played.board), ...played.merges.map(({ value }) => value / 2)]
  const parted = Math.max(0, ...pairsOn(board).filter((value) => kept.includes(value) && !left.includes(value)))
  return parted >= NOTABLE * rules.smallest ? `separates two ${parted}s` : null
}

const crowdsTheBoard: Reason = ({ played, better }) => {
  // Counted after the new tile, as the player will see the board.
  const free = freeCells(played.board) - 1
  const couldBe = freeCells(better.board) - 1
  if (free >= couldBe || free > 3) return null
  if (free === 0) return `fills the board, where ${couldBe === 1 ? 'a cell' : `${couldBe} cells`} could stay free`
  return `leaves ${free} free ${free === 1 ? 'cell' : 'cells'} instead of ${couldBe}`
}

const leavesNoPair: Reason = ({ played, better }) => {
  const pair = Math.max(0, ...pairsOn(better.board))
  return pair > 0 && pairsOn(played.board).length === 0 ? 'leaves no equal tiles side by side' : null
}

const missesAPair: Reason = ({ rules, board, played, better }) => {
  const had = [...pairsOn(board), ...pairsOn(played.board)]
  const missed = Math.max(0, ...pairsOn(better.board).filter((value) => !had.includes(value)))
  const merged = played.merges.some(({ value }) => value === 2 * missed)
  return missed >= NOTABLE * rules.smallest && !merged ? `misses bringing two ${missed}s together` : null
}

const REASONS: readonly Reason[] = [
  missesTheWin,
  risksTheEnd,
  dislodges(2, 'out of its corner'),
  dislodges(1, 'away from the edge'),
  skipsAMerge,
  partsAPair,
  missesAPair,
  crowdsTheBoard,
  leavesNoPair,
]

/** Null when the two boards show no plain difference. */
export function reasonAgainst(view: MergeView, played: Direction, better: Direction): string | null {
  const choice = { ...view, played: slide(view.board, played), better: slide(view.board, better) }
  for (const reason of REASONS) {
    const words = reason(choice)
    if (words !== null) return words
  }
  return null
}

function freeCells(board: Board): number {
  return board.flat().filter((value) => value === 0).length
}

/** The chance that the new tile leaves no move. */
function percentStuck(board: Board, { smallest, largerPercent }: MergeRules): number {
  if (freeCells(board) !== 1) return 0
  const stuckWith = (tile: number): boolean => isStuck(board.map((row) => row.map((value) => value || tile)))
  return (stuckWith(smallest) ? 100 - largerPercent : 0) + (stuckWith(2 * smallest) ? largerPercent : 0)
}

/** The most walls that any tile of at least this value touches. */
function wallsTouched(board: Board, least: number): number {
  const atWall = (index: number): number => Number(index === 0 || index === board.length - 1)
  return Math.max(...board.flatMap((row, r) => row.map((value, c) => (value >= least ? atWall(r) + atWall(c) : 0))))
}

/** The values of the tiles that have an equal neighbour. */
function pairsOn(board: Board): number[] {
  return board.flatMap((row, r) =>
    row.filter((value, c) => value > 0 && (value === row[c + 1] || value === board[r + 1]?.[c])),
  )
}
