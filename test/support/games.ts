// Whole games, with their histories, for the tests of saving and storing.

import {
  type ActionOf,
  BUCKET_VARIANTS,
  type BucketAction,
  type BucketState,
  createRng,
  History,
  MERGE_VARIANTS,
  type MergeAction,
  type ModeId,
  MODES,
  type RulesOf,
  seedRandom,
  parseTokens,
} from '../../src/shared/engine'
import { type GameStart, beginGame, type Game, toResult } from '../../src/shared/save/game'
import { tidyMove } from './play'

export const NOW = '2026-03-01T12:00:00.000Z'

export function dealt<M extends ModeId>(mode: M, rules: RulesOf<M>, how: Partial<GameStart> = {}): Game<M> {
  const seed = how.seed ?? 1
  const beginning = { id: `game-${mode}-${seed}`, origin: 'new' as const, startedAt: NOW, seed, ...how }
  return beginGame(mode, MODES[mode].start(rules, seed), beginning)
}

export function openHistory<M extends ModeId>({ mode, position, history }: Game<M>): History<M> {
  return new History(mode, position, history)
}

/** Returns the game after `change` has been applied to its history. */
export function changed<M extends ModeId>(game: Game<M>, change: (history: History<M>) => void): Game<M> {
  const history = openHistory(game)
  change(history)
  const { state, start, cursor } = history
  const result = toResult(MODES[game.mode].standing(state), null)
  return { ...game, result, position: state, history: { start, cursor, log: history.logFrom(0) } }
}

export function playedOn<M extends ModeId>(game: Game<M>, actions: readonly ActionOf<M>[]): Game<M> {
  return changed(game, (history) => actions.forEach((action) => history.play(action)))
}

/** The board's bottom row, or the first stack's top row and its piece in play. */
export function afterAFewMoves(game: Game): string {
  const { position } = playedOn(game, game.mode === '1024' ? ['L', 'U', 'R', 'D'] : [40, 'x', 40, 'l', 'x'])
  if ('board' in position) return position.board.at(-1)!.join(' ')
  const { field, piece } = 'sides' in position ? position.sides[0].bucket : position
  return `${field.at(-1)} ${piece?.shape}`
}

/** Whether its log leads to its position. */
export function replays(game: Game): boolean {
  const check = openHistory(game).check()
  for (;;) {
    const { done, value } = check.next()
    if (done) return value
  }
}

/** A 1024 game after `slides` random slides, or fewer if it is lost first. */
export function mergeGame(
  slides: number,
  how: Partial<GameStart> = {},
  rules: RulesOf<'1024'> = MERGE_VARIANTS['1024'],
): Game<'1024'> {
  const rng = createRng(seedRandom(how.seed ?? 1))
  return changed(dealt('1024', rules, how), (history) => {
    while (history.cursor < slides) {
      const before = history.state
      history.play('LRUD'[rng.below(4)] as MergeAction)
      if (history.state === before && MODES['1024'].standing(before).over) return
    }
  })
}

/** A clean placement, with a wait before each key. */
export function tidyActions(state: BucketState, wait = 2): BucketAction[] {
  return (parseTokens(tidyMove(state)) as BucketAction[]).flatMap((key) =>
    /[LR]/.test(`${key}`) ? [key] : [wait, key],
  )
}

/** A bucket game with that many pieces placed and the next one falling, unless it ends first. */
export function bucketGame(
  pieces: number,
  how: Partial<GameStart> = {},
  rules: RulesOf<'bucket'> = BUCKET_VARIANTS.marathon,
): Game<'bucket'> {
  return changed(dealt('bucket', rules, how), (history) => {
    while (history.cursor < pieces && history.state.piece) {
      for (const action of tidyActions(history.state)) history.play(action)
    }
    for (const action of [70, 'c', 'l', 5] as const) history.play(action)
  })
}
