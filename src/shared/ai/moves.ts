// A game as the coach is told of it: views that hold only what the player saw, and the move made in each.
// This file loads no search, so the page can use it without loading the coach.

import { type History, type ModeId, type StateOf } from '../engine'
import type { GameDescription } from '../games/description'

/** Every move from one turn up to the history's cursor, with the state that it was made in. */
export function* replayTurns<M extends ModeId, Move>(
  game: GameDescription<M, Move>,
  history: History<M>,
  from = 0,
): Generator<{ turn: number; before: StateOf<M>; move: Move }> {
  let state = history.stateBefore(from)
  for (let turn = from; turn < history.cursor; turn++) {
    const before = state
    const events = history.actionsInTurn(turn).flatMap((action) => {
      const step = game.engine.step(state, action)
      state = step.state
      return step.events
    })
    const move = game.findMove(events)
    if (move !== undefined) yield { turn, before, move }
  }
}
