// Whole games played by simple bots, for tests that need a profile with a history.

import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import {
  ACTION_BY_DIRECTION,
  type ActionOf,
  type Board,
  DIRECTIONS,
  slide,
  BUCKET_VARIANTS,
  type BucketVariant,
  MERGE_VARIANTS,
  type MergeVariant,
  type ModeId,
  MODES,
  type RulesOf,
  type StateOf,
  parseTokens,
} from '../../src/shared/engine'
import { type Game, getStanding } from '../../src/shared/save/game'
import { writeGame } from '../../src/shared/save/write-game'
import { changed, dealt } from './games'
import { tidyMove } from './play'

const HOUR_MS = 3_600_000

function played<M extends ModeId>(
  mode: M,
  rules: RulesOf<M>,
  seed: number,
  turns: number,
  keysFor: (state: StateOf<M>) => string,
): Game<M> {
  const startedAt = new Date(Date.UTC(2026, 10, 1) + seed * 7.3 * HOUR_MS).toISOString()
  const game = changed(dealt(mode, rules, { seed, startedAt }), (history) => {
    while (history.length < turns && !MODES[mode].standing(history.state).over) {
      for (const token of parseTokens(keysFor(history.state))) history.play(token as ActionOf<M>)
    }
  })
  const playedMs = getStanding(game).clockMs ?? game.result.turns * 700
  return { ...game, playedMs, result: { ...game.result, winMs: game.result.ending === 'won' ? playedMs : null } }
}

/** Large tiles are worth most along a snake that ends in the bottom left corner. */
function snakeScore(board: Board): number {
  const snake = board.toReversed().flatMap((row, index) => (index % 2 ? row.toReversed() : row))
  return snake.reduce((sum, tile, place) => sum + tile * 0.7 ** place, 0)
}

/** A game by a bot that keeps to a corner and looks two slides ahead, ignoring new tiles. */
export function cornerGame(variant: MergeVariant, seed: number, turns = Infinity): Game<'1024'> {
  const worth = (board: Board) =>
    snakeScore(board) + Math.max(...DIRECTIONS.map((next) => snakeScore(slide(board, next).board)))
  return played('1024', MERGE_VARIANTS[variant], seed, turns, ({ board }) => {
    const moves = DIRECTIONS.map((direction) => ({ direction, ...slide(board, direction) })).filter(
      ({ moved }) => moved,
    )
    return ACTION_BY_DIRECTION[moves.toSorted((a, b) => worth(b.board) - worth(a.board))[0]!.direction]
  })
}

/** A game by a bot that stacks cleanly, but drops every `slipsEvery`th piece where it appears. */
export function tidyGame(
  variant: BucketVariant,
  seed: number,
  turns = Infinity,
  slipsEvery = Infinity,
): Game<'bucket'> {
  return played('bucket', BUCKET_VARIANTS[variant], seed, turns, (state) => {
    const thinking = 20 + ((seed * 7 + state.pieces * 13) % 25)
    return `${thinking}${(state.pieces + 1) % slipsEvery === 0 ? 'x' : tidyMove(state)}`
  })
}

export function storeGames(profile: string, games: Iterable<Game>): void {
  mkdirSync(join(profile, 'games'), { recursive: true })
  for (const game of games) writeFileSync(join(profile, 'games', `${game.id}.tilefall`), writeGame(game))
}
