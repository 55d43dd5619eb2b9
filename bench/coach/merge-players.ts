// The players that the coach is measured with and against, and the weights that it thinks with.

import { readFileSync } from 'node:fs'
import {
  type Models,
  type Level,
  networkFor,
  People,
  type MergePlayer,
  findHint,
  readNetwork,
  strongSlide,
} from '../../src/shared/ai/merge'
import { heuristicSearch } from '../../src/shared/ai/merge/search/heuristic'
import { toPosition } from '../../src/shared/ai/merge/board/grid'
import { type Board, type Rng, DIRECTIONS, type MergeRules, slide } from '../../src/shared/engine'

export function weightsFile(name: string): URL {
  return new URL(`../../src/shared/ai/merge/weights/${name}.bin`, import.meta.url)
}

export const readWeights = (name: string): ArrayBuffer => Uint8Array.from(readFileSync(weightsFile(name))).buffer
const loaded = new Map<string | null, Models>()
let people: People | undefined

export function loadModels(rules: MergeRules): Models {
  const name = networkFor(rules)
  people ??= new People(readWeights('people'), readNetwork('4x4', readWeights('4x4')))
  if (!loaded.has(name)) {
    loaded.set(name, {
      people,
      network: name === '4x4' ? people.lifespan : name && readNetwork(name, readWeights(name)),
    })
  }
  return loaded.get(name)!
}

/** Autoplay. */
export function strongPlayer({ network }: Pick<Models, 'network'>): MergePlayer {
  return (view) => strongSlide(view, network)!
}

export function hintFollower(level: Level, models: Models): MergePlayer {
  return (view, earlier) => findHint(view, { level, earlier }, models).ranking[0]!.direction
}

export const depthThreePlayer: MergePlayer = (view) => heuristicSearch(toPosition(view)).rank(3)[0]!.direction

export function keyMashingPlayer(rng: Rng): MergePlayer {
  return ({ board }) => {
    const moving = DIRECTIONS.filter((direction) => slide(board, direction).moved)
    return moving[rng.below(moving.length)]!
  }
}

/** Each cell's worth to `snakePlayer`: a path from the top right corner, down the right column and back. */
const SNAKE = [0, 7, 8, 15, 1, 6, 9, 14, 2, 5, 10, 13, 3, 4, 11, 12].map((step) => 1.5 ** step)

function snakeScore(board: Board): number {
  let [placed, total, room] = [0, 0, 0]
  board.forEach((row, r) =>
    row.forEach((value, c) => {
      placed += value * SNAKE[4 * r + c]!
      total += value
      room += value === 0 ? 1 : 0.6 * (Number(value === row[c + 1]) + Number(value === board[r + 1]?.[c]))
    }),
  )
  return Math.log(placed / total) + 0.03 * room
}

const listSlides = (board: Board) =>
  (['right', 'up', 'down'] as const)
    .map((direction) => ({ direction, ...slide(board, direction) }))
    .filter(({ moved }) => moved)

/** The best score after one more slide, with a small tile in each of the first few free cells in turn. */
function snakeScoreAhead(board: Board): number {
  const free = board.flatMap((row, r) => row.flatMap((value, c) => (value ? [] : [[r, c] as const])))
  const scores = free.slice(-3).map(([r, c]) => {
    const next = listSlides(board.with(r, board[r]!.with(c, 1)))
    return Math.max(0, ...next.map((option) => snakeScore(option.board)))
  })
  return scores.reduce((sum, score) => sum + score) / scores.length
}

/**
 * A simulated player of 1024 who shares nothing with the coach's model: it keeps a column and one fixed corner, lays
 * its tiles along a snake, slides away only when it must, and in `slips` moves of a hundred takes any of the others.
 */
export function snakePlayer(rng: Rng, { slips, looksAhead }: { slips: number; looksAhead?: boolean }): MergePlayer {
  return ({ board }) => {
    const options = listSlides(board)
    if (options.length === 0) return 'left'
    if (rng.below(100) < slips) return options[rng.below(options.length)]!.direction
    const scores = options.map((option) => (looksAhead ? snakeScoreAhead : snakeScore)(option.board))
    return options[scores.indexOf(Math.max(...scores))]!.direction
  }
}
