// The endgame drill: a game that begins shortly before a large tile, with the snake already built.

import {
  type Board,
  createRng,
  MERGE_VARIANTS,
  type MergeState,
  seedRandom,
  shuffled,
  startMergeAt,
} from '../../engine'
import { pick } from '../lesson'

export const ENDGAME_TILES = [2048, 4096, 8192, 16384] as const

/** The chain runs down to this tile. Making its twin takes about fifty moves, and sets off the run to the goal. */
const LAST_LINK = 128
/** What may follow the chain, already in order. */
const TAILS = [
  [32, 8],
  [32, 4],
  [16, 8, 4],
  [16, 4],
  [16, 8],
  [8, 4],
]
const LOOSE_TILES = [2, 2, 2, 4]

/** Folds tiles into the snake: along the bottom row from the left, back along the next, and so on. */
function layOutSnake(tiles: readonly number[]): Board {
  return [3, 2, 1, 0].map((row) => {
    const cells = tiles.slice(4 * row, 4 * row + 4)
    return row % 2 ? cells.toReversed() : cells
  })
}

export function dealEndgame(goal: number, seed: number): MergeState {
  const rng = createRng(seedRandom(seed))
  const chain = Array.from({ length: Math.log2(goal / LAST_LINK) }, (_, link) => goal / 2 ** (link + 1))
  const ordered = [...chain, ...pick(TAILS, rng)]
  // The row that the tail ends in is filled, so that the first move cannot be a trap.
  const filling = Array.from({ length: (4 - (ordered.length % 4)) % 4 }, (_, cell) => (cell % 2 ? 4 : 2))
  const free = 16 - ordered.length - filling.length
  const loose = Array.from({ length: free }, (_, cell) => (cell < 2 ? pick(LOOSE_TILES, rng) : 0))
  const board = layOutSnake([...ordered, ...filling, ...shuffled(loose, rng)])
  return startMergeAt({ ...MERGE_VARIANTS['2048'], goal, opening: board }, board, rng.state())
}
