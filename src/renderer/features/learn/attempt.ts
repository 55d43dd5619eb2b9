// One go at an exercise, on a loop and with no DOM. A wrong move is played out and then taken back.

import { type ActionOf, type EventOf, History, type ModeId, type StateOf } from '../../../shared/engine'
import { GAMES, type MoveOf } from '../../../shared/games/games'
import { type Answer, type Exercise, findSolution, playTurn } from '../../../shared/learn/exercise'
import type { Cancel } from '../../play/clock'
import type { StepOf } from '../../play/controller'
import { GameLoop, type LoopGame, type LoopOptions } from '../../play/game-loop'

/** In `wrong` and `showing` the board plays by itself. */
export type AttemptStatus = 'find' | 'wrong' | 'showing' | 'met'

export interface Outcome {
  readonly slips: number
  readonly wasHelped: boolean
}

export interface AttemptView<M extends ModeId> {
  /** With no events, the state has jumped. */
  show(state: StateOf<M>, events?: readonly EventOf<M>[]): void
  /** The word, the slip, the hint or the turn is another. */
  changed(): void
}

type Parts<M extends ModeId> = Pick<LoopOptions<M>, 'controls' | 'clock' | 'settings'> & {
  readonly view: AttemptView<M>
}

/** Before a line is played out, after each of its turns, and at its end. */
const PAUSE_MS = { before: 900, turn: 650, end: 1100 }
const INPUT_MS = 140
/** An input that is the same as the one before, as when a key is held. */
const REPEAT_MS = 25
/** For this long after a slip, a key is taken to be the hand running on, and does not cut the line short. */
const RUN_ON_MS = 600
const SLIPS_BEFORE_A_HINT = 2

export class Attempt<M extends ModeId, Why> implements LoopGame<M>, Outcome {
  readonly mode: M
  readonly loop: GameLoop<M>
  history: History<M>
  status: AttemptStatus = 'find'
  /** Why the last move was wrong, until a right one is made. */
  why: Why | undefined
  /** The move that is pointed out. */
  hinted: Answer<M> | undefined
  /** The player's. */
  lastMove: MoveOf<M> | undefined
  slips = 0
  wasHelped = false
  /** The state in which the player's turn began, and to which a slip goes back. */
  turnStart: StateOf<M>
  readonly #exercise: Exercise<M, Why>
  readonly #view: AttemptView<M>
  #turnEvents: EventOf<M>[] = []
  #slipsHere = 0
  #lineBegan = 0
  #cancelLine: Cancel | undefined

  constructor(exercise: Exercise<M, Why>, { view, ...parts }: Parts<M>) {
    this.mode = exercise.mode
    this.turnStart = exercise.start
    this.history = new History(this.mode, exercise.start)
    this.#exercise = exercise
    this.#view = view
    this.loop = new GameLoop({
      ...parts,
      game: this,
      view: {
        onStep: (step) => this.#judgeStep(step),
        onJump: () => view.show(this.history.state),
        onPhase: (phase) => phase === 'closed' && this.#cancelLine?.(),
      },
    })
  }

  /** For the loop. No time passes in an exercise. */
  play(action: ActionOf<M>): StepOf<M> {
    if (typeof action === 'string') {
      if (this.status === 'find') return this.#step(action)
      if (this.status !== 'met' && this.loop.clock.now() > this.#lineBegan + RUN_ON_MS) this.loop.undoOrRedo(-1)
    }
    return { state: this.history.state, events: [] }
  }

  /** For the loop. The only place to go is the start of the turn. */
  undoOrRedo(): boolean {
    this.#cancelLine?.()
    this.history = new History(this.mode, this.turnStart)
    this.#turnEvents = []
    this.status = 'find'
    if (this.#slipsHere >= SLIPS_BEFORE_A_HINT) this.#showAnswer()
    this.#view.changed()
    return true
  }

  /** The answer is worked out from the start of the turn, so the turn begins again. */
  hint(): void {
    if (this.status === 'met') return
    this.#showAnswer()
    this.loop.undoOrRedo(-1)
  }

  /** Plays the rest of the solution, and takes it back. */
  show(): void {
    this.hint()
    if (this.status === 'met') return
    const answers = findSolution(this.#exercise, this.turnStart) ?? []
    const ruling = answers[0] && this.#exercise.rule(playTurn(this.#exercise, this.turnStart, answers[0].actions))
    // Where the next turn has a position of its own, only this turn can be shown.
    if (ruling?.kind === 'on' && ruling.next) answers.length = 1
    this.why = undefined
    this.#playLine(
      'showing',
      answers.flatMap(({ actions }) => actions),
    )
  }

  restart(): void {
    this.#beginTurn(this.#exercise.start)
    this.loop.undoOrRedo(-1)
  }

  #showAnswer(): void {
    this.hinted = this.#exercise.solve(this.turnStart)
    this.wasHelped = true
  }

  #beginTurn(state: StateOf<M>): void {
    this.turnStart = state
    this.why = this.hinted = undefined
    this.#slipsHere = 0
  }

  #step(action: ActionOf<M>): StepOf<M> {
    const lucky = this.#exercise.withLuck?.(this.history.state, action)
    if (lucky) this.history = new History(this.mode, lucky)
    const step = this.history.play(action)
    if (step.events.length > 0) this.#view.show(step.state, step.events)
    return step
  }

  #judgeStep({ state, events }: StepOf<M>): void {
    this.#turnEvents.push(...events)
    if (events.length === 0 || !this.history.engine.endsTurn(events)) return
    this.lastMove = GAMES[this.mode].findMove(this.#turnEvents)
    const ruling = this.#exercise.rule({ before: this.turnStart, events: this.#turnEvents.splice(0), after: state })
    if (ruling.kind === 'wrong') {
      this.why = ruling.why
      this.slips++
      this.#slipsHere++
      return this.#playLine('wrong', ruling.sequel ?? [])
    }
    this.#beginTurn((ruling.kind === 'on' && ruling.next) || state)
    if (ruling.kind === 'met') return this.#playLine('met', ruling.sequel ?? [])
    if (ruling.next) {
      this.history = new History(this.mode, ruling.next)
      this.#view.show(ruling.next)
    }
    this.#view.changed()
  }

  #playLine(word: AttemptStatus, line: readonly ActionOf<M>[]): void {
    const { clock } = this.loop
    const inputs = line.filter((action) => typeof action === 'string')
    const playFrom = (at: number): void => {
      const input = inputs[at]
      if (input === undefined) {
        if (word !== 'met') this.loop.undoOrRedo(-1)
        return
      }
      const endsTurn = this.history.engine.endsTurn(this.#step(input).events)
      const wait = endsTurn ? PAUSE_MS.turn : input === inputs[at + 1] ? REPEAT_MS : INPUT_MS
      this.#cancelLine = clock.after(at === inputs.length - 1 ? PAUSE_MS.end : wait, () => playFrom(at + 1))
    }
    this.status = word
    this.#lineBegan = clock.now()
    this.loop.dispatch(word === 'met' ? 'end' : 'standBy')
    this.#cancelLine = clock.after(inputs.length > 0 ? PAUSE_MS.before : PAUSE_MS.end, () => playFrom(0))
    this.#view.changed()
  }
}
