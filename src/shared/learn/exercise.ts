// An exercise is a position and a way to judge what is played there. Every lesson, puzzle and drill is one.

import { type ActionOf, type EventOf, type ModeId, MODES, type StateOf } from '../engine'
import type { MoveOf } from '../games/games'

export interface Turn<M extends ModeId> {
  readonly before: StateOf<M>
  readonly events: readonly EventOf<M>[]
  readonly after: StateOf<M>
}

/** A `sequel` is played out on the board, to show what the move leads to. */
export type Ruling<M extends ModeId, Why> =
  /** With `next`, the next turn starts from that state instead of the one that was reached. */
  | { readonly kind: 'on'; readonly next?: StateOf<M> }
  | { readonly kind: 'met'; readonly sequel?: readonly ActionOf<M>[] }
  | { readonly kind: 'wrong'; readonly why: Why; readonly sequel?: readonly ActionOf<M>[] }

/** A right move, and the actions that make it. */
export interface Answer<M extends ModeId> {
  readonly move: MoveOf<M>
  readonly actions: readonly ActionOf<M>[]
}

export interface Exercise<M extends ModeId, Why = unknown> {
  readonly mode: M
  readonly start: StateOf<M>
  rule(turn: Turn<M>): Ruling<M, Why>
  /** For a state in which a turn begins. */
  solve(state: StateOf<M>): Answer<M> | undefined
  /** For an exercise that chooses the next tile itself. Returns the state to play the action from. */
  withLuck?(state: StateOf<M>, action: ActionOf<M>): StateOf<M>
}

export function playTurn<M extends ModeId>(
  exercise: Pick<Exercise<M>, 'mode' | 'withLuck'>,
  before: StateOf<M>,
  actions: readonly ActionOf<M>[],
): Turn<M> {
  let after = before
  const events = actions.flatMap((action) => {
    const step = MODES[exercise.mode].step(exercise.withLuck?.(after, action) ?? after, action)
    after = step.state
    return step.events
  })
  return { before, events, after }
}

/** The right moves from a state to the goal, or undefined if they do not get there. */
export function findSolution<M extends ModeId>(exercise: Exercise<M>, from = exercise.start): Answer<M>[] | undefined {
  const answers: Answer<M>[] = []
  for (let state = from, answer; (answer = exercise.solve(state));) {
    answers.push(answer)
    const turn = playTurn(exercise, state, answer.actions)
    const ruling = exercise.rule(turn)
    if (ruling.kind !== 'on') return ruling.kind === 'met' ? answers : undefined
    state = ruling.next ?? turn.after
  }
  return undefined
}

/** Why a move is not an answer. `fault` is null where the boards show no plain difference. */
export interface Miss<Fault> {
  readonly fault: Fault | null
  /** It is the very move that was made in the game. */
  readonly wasPlayed: boolean
}

/** A puzzle, set up to be tried. */
export interface PosedPuzzle<M extends ModeId, Fault, Merit> extends Exercise<M, Miss<Fault>> {
  /** It is mirrored or turned from how it stood in its game. */
  readonly isTurned: boolean
  /** What was wrong with the game's move. */
  readonly played: Fault | null
  /** What is good about an answer. */
  merit(move: MoveOf<M>): Merit
}
