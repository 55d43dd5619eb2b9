// A game as the coach is told of it: views that hold only what the player saw, and the move made in each.
// This file loads no search, so the page can use it without loading the coach.

import { type History, type ModeId, MODES, type StateOf } from '../engine'
import { GAMES, type MoveOf } from '../games/games'

/** Every move from one turn up to the history's cursor, with the state that it was made in. */
export function* turnsOf<M extends ModeId>(
  mode: M,
  history: History<M>,
  from = 0,
): Generator<{ turn: number; before: StateOf<M>; move: MoveOf<M> }> {
  let state = history.stateBefore(from)
  for (let turn = from; turn < history.cursor; turn++) {
    const before = state
    const events = history.actionsInTurn(turn).flatMap((action) => {
      const step = MODES[mode].step(state, action)
      state = step.state
      return step.events
    })
    const move = GAMES[mode].moveOf(events)
    if (move !== undefined) yield { turn, before, move }
  }
}
