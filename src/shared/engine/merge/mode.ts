// A turn of the sliding game: the tiles slide, and one new tile appears on a random empty cell.
// Making the goal tile wins, and play may go on. The game is over on the move that leaves no other.

import { indexToLetter, letterToIndex, readScript, type Scripted } from '../log'
import type { Mode, Step } from '../mode'
import { type Rng, createRng, type RandomState, seedRandom } from '../random'
import type { MergeRules } from './rules'
import { type Board, type Cell, type Direction, isStuck, type TileMove, largestTile, slide, type Tile } from './slide'

export interface MergeState {
  readonly rules: MergeRules
  readonly board: Board
  readonly score: number
  readonly moves: number
  /** The move that made the goal tile. */
  readonly wonAt: number | null
  readonly random: RandomState
}

export const DIRECTION_BY_ACTION = { L: 'left', R: 'right', U: 'up', D: 'down' } as const
export type MergeInput = keyof typeof DIRECTION_BY_ACTION
/** A slide, perhaps scripted with the tile that follows it. */
export type MergeAction = MergeInput | Scripted<MergeInput>
export const ACTION_BY_DIRECTION: Record<Direction, MergeInput> = { left: 'L', right: 'R', up: 'U', down: 'D' }

export function slideDirection(action: MergeAction): Direction {
  return DIRECTION_BY_ACTION[action[0] as MergeInput]
}

export type MergeEvent =
  | { readonly type: 'slid'; readonly direction: Direction; readonly tileMoves: readonly TileMove[] }
  | ({ readonly type: 'merged' | 'spawned' } & Tile)
  | { readonly type: 'won' | 'lost' }

/** Draws the cell first, counting empty cells in reading order, and then the value. */
function addTile(board: number[][], rules: MergeRules, rng: Rng): Tile | undefined {
  const empty: Cell[] = []
  board.forEach((row, r) => row.forEach((value, c) => value === 0 && empty.push([r, c])))
  if (empty.length === 0) return undefined
  const at = empty[rng.below(empty.length)]!
  const value = rng.below(100) < rules.largerPercent ? rules.smallest * 2 : rules.smallest
  board[at[0]]![at[1]] = value
  return { at, value }
}

/** The script is the tile's row and column, in capitals for the larger tile: "L(bc)" or "L(BC)". */
export function scriptSlide(rules: MergeRules, direction: Direction, { at, value }: Tile): MergeAction {
  const cell = at.map(indexToLetter).join('')
  return `${ACTION_BY_DIRECTION[direction]}(${value > rules.smallest ? cell.toUpperCase() : cell})`
}

/** Adds nothing if the cell is taken or off the board. */
function addScriptedTile(board: number[][], rules: MergeRules, script: string): Tile | undefined {
  const at: Cell = [letterToIndex(script[0]!), letterToIndex(script[1]!)]
  if (board[at[0]]?.[at[1]] !== 0) return undefined
  const value = script < 'a' ? rules.smallest * 2 : rules.smallest
  board[at[0]]![at[1]] = value
  return { at, value }
}

/** A game that begins at the given board. One that already holds the goal cannot be won again. */
export function startMergeAt(rules: MergeRules, board: Board, random: RandomState): MergeState {
  return { rules, board, score: 0, moves: 0, wonAt: largestTile(board) >= rules.goal ? 0 : null, random }
}

function start(rules: MergeRules, seed: number): MergeState {
  if (rules.opening) return startMergeAt(rules, rules.opening, seedRandom(seed))
  const rng = createRng(seedRandom(seed))
  const board = Array.from({ length: rules.size }, () => Array.from({ length: rules.size }, () => 0))
  addTile(board, rules, rng)
  addTile(board, rules, rng)
  return startMergeAt(rules, board, rng.state())
}

function step(state: MergeState, action: MergeAction): Step<MergeState, MergeEvent> {
  const { rules } = state
  const direction = slideDirection(action)
  const { board, gained, moved, tileMoves, merges } = slide(state.board, direction)
  if (!moved && !rules.blockedMoveAddsTile) return { state, events: [] }
  const rng = createRng(state.random)
  const script = readScript(action)
  const tile = script ? addScriptedTile(board, rules, script) : addTile(board, rules, rng)
  if (!tile) return { state, events: [] }

  const moves = state.moves + 1
  const wins = state.wonAt === null && merges.some((merge) => merge.value >= rules.goal)
  const events: MergeEvent[] = [{ type: 'slid', direction, tileMoves }]
  for (const merge of merges) events.push({ type: 'merged', ...merge })
  events.push({ type: 'spawned', ...tile })
  if (wins) events.push({ type: 'won' })
  if (isStuck(board)) events.push({ type: 'lost' })
  return {
    state: {
      rules,
      board,
      score: state.score + gained,
      moves,
      wonAt: wins ? moves : state.wonAt,
      random: rng.state(),
    },
    events,
  }
}

export const mergeMode: Mode<MergeRules, MergeState, MergeAction, MergeEvent> = {
  start,
  step,
  standing({ board, score, moves, wonAt }) {
    const over = isStuck(board)
    // A goal that was there from the start is no win of the player's.
    const ending = wonAt ? 'won' : over ? 'lost' : null
    return { score, peak: largestTile(board), turns: moves, ending, over, clockMs: null, splits: [] }
  },
  endsTurn: () => true,
  isAction: (token): token is MergeAction => /^[LRUD](?:\((?:[a-h]{2}|[A-H]{2})\))?$/.test(String(token)),
  rankedBy: () => 'score',
}
