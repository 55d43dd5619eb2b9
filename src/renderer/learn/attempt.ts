// One go at an exercise, on a seat and with no DOM. A wrong move is played out and then taken back.

import { type ActionOf, type EventOf, History, type ModeId, MODES, type StateOf } from '../../shared/engine'
import { GAMES, type MoveOf } from '../../shared/games/games'
import { type Answer, type Exercise, findSolution } from '../../shared/learn/exercise'
import type { Cancel } from '../play/clock'
import type { StepOf } from '../play/controller'
import { Seat, type SeatedGame, type SeatParts } from '../play/seat'

/** In `wrong` and `showing` the board plays by itself. */
export type Word = 'find' | 'wrong' | 'showing' | 'met'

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

type Parts<M extends ModeId> = Pick<SeatParts<M>, 'controls' | 'clock' | 'settings'> & { readonly view: AttemptView<M> }

/** Before a line is played out, after each of its turns, and at its end. */
const PAUSE_MS = { before: 900, turn: 650, end: 1100 }
const INPUT_MS = 140
/** An input that is the same as the one before, as when a key is held. */
const REPEAT_MS = 25
/** For this long after a slip, a key is taken to be the hand running on, and does not cut the line short. */
const RUN_ON_MS = 600
const SLIPS_BEFORE_A_HINT = 2

export class Attempt<M extends ModeId, Why> implements SeatedGame<M>, Outcome {
  readonly mode: M
  readonly seat: Seat<M>
  history: History<M>
  word: Word = 'find'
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
  #happened: EventOf<M>[] = []
  #slipsHere = 0
  #lineBegan = 0
  #cancelLine: Cancel | undefined

  constructor(exercise: Exercise<M, Why>, { view, ...parts }: Parts<M>) {
    this.mode = exercise.mode
    this.turnStart = exercise.start
    this.history = new History(this.mode, exercise.start)
    this.#exercise = exercise
    this.#view = view
    this.seat = new Seat({
      ...parts,
      game: this,
      view: {
        stepped: (step) => this.#follow(step),
        jumped: () => view.show(this.history.state),
        entered: (phase) => phase === 'closed' && this.#cancelLine?.(),
      },
    })
  }

  /** For the seat. No time passes in an exercise. */
  play(action: ActionOf<M>): StepOf<M> {
    if (typeof action === 'string') {
      if (this.word === 'find') return this.#step(action)
      if (this.word !== 'met' && this.seat.clock.now() > this.#lineBegan + RUN_ON_MS) this.seat.travel(-1)
    }
    return { state: this.history.state, events: [] }
  }

  /** For the seat. The only place to go is the start of the turn. */
  travel(): boolean {
    this.#cancelLine?.()
    this.history = new History(this.mode, this.turnStart)
    this.#happened = []
    this.word = 'find'
    if (this.#slipsHere >= SLIPS_BEFORE_A_HINT) this.#point()
    this.#view.changed()
    return true
  }

  /** The answer is worked out from the start of the turn, so the turn begins again. */
  hint(): void {
    if (this.word === 'met') return
    this.#point()
    this.seat.travel(-1)
  }

  /** Plays the rest of the solution, and takes it back. */
  show(): void {
    this.hint()
    if (this.word === 'met') return
    const answers = findSolution(this.#exercise, this.turnStart) ?? []
    this.why = undefined
    this.#playOut(
      'showing',
      answers.flatMap(({ actions }) => actions),
    )
  }

  restart(): void {
    this.#beginTurn(this.#exercise.start)
    this.seat.travel(-1)
  }

  #point(): void {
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

  #follow({ state, events }: StepOf<M>): void {
    this.#happened.push(...events)
    if (events.length === 0 || !MODES[this.mode].endsTurn(events)) return
    this.lastMove = GAMES[this.mode].findMove(this.#happened)
    const ruling = this.#exercise.rule({ before: this.turnStart, events: this.#happened.splice(0), after: state })
    if (ruling.kind === 'wrong') {
      this.why = ruling.why
      this.slips++
      this.#slipsHere++
      return this.#playOut('wrong', ruling.sequel ?? [])
    }
    this.#beginTurn(state)
    if (ruling.kind === 'on') return this.#view.changed()
    this.#playOut('met', ruling.sequel ?? [])
  }

  #playOut(word: Word, line: readonly ActionOf<M>[]): void {
    const { clock } = this.seat
    const inputs = line.filter((action) => typeof action === 'string')
    const playFrom = (at: number): void => {
      const input = inputs[at]
      if (input === undefined) {
        if (word !== 'met') this.seat.travel(-1)
        return
      }
      const endsTurn = MODES[this.mode].endsTurn(this.#step(input).events)
      const wait = endsTurn ? PAUSE_MS.turn : input === inputs[at + 1] ? REPEAT_MS : INPUT_MS
      this.#cancelLine = clock.after(at === inputs.length - 1 ? PAUSE_MS.end : wait, () => playFrom(at + 1))
    }
    this.word = word
    this.#lineBegan = clock.now()
    this.seat.tell(word === 'met' ? 'end' : 'standBy')
    this.#cancelLine = clock.after(inputs.length > 0 ? PAUSE_MS.before : PAUSE_MS.end, () => playFrom(0))
    this.#view.changed()
  }
}
