// An attempt as it is seen and heard: its board, what is pointed out there, sound and speech.

import type { EventOf, ModeId, StateOf } from '../../../shared/engine'
import { joinSentences, say } from '../../../shared/i18n/say'
import type { Exercise } from '../../../shared/learn/exercise'
import { announce, announceAfterFocus } from '../../audio/announcer'
import { playNotes } from '../../audio/sound'
import type { Advice, Board, Mark } from '../../contract/board'
import type { GameLearning } from '../../contract/learning'
import { afterFrame } from '../../platform/dom'
import { settings } from '../../platform/settings'
import { REAL_CLOCK } from '../../play/clock'
import { Attempt, type AttemptView } from './attempt'

export interface Guidance<M extends ModeId> {
  /** The right move is pointed out at every turn. */
  readonly isGuided?: boolean
  /** Marks to show unasked as a turn begins. */
  readonly guide?: (state: StateOf<M>) => readonly Mark<M>[]
}

export class ExerciseBoard<M extends ModeId, Why> implements AttemptView<M> {
  readonly attempt: Attempt<M, Why>
  advice: Advice<M> | undefined
  readonly #game: GameLearning<M>
  readonly #exercise: Exercise<M, Why>
  readonly #board: Board<M>
  readonly #guidance: Guidance<M>
  readonly #onChange: () => void
  #shown: StateOf<M>
  #turnStart: StateOf<M> | undefined

  constructor(
    game: GameLearning<M>,
    exercise: Exercise<M, Why>,
    board: Board<M>,
    guidance: Guidance<M>,
    onChange: () => void,
  ) {
    const { controls } = game.view
    this.#game = game
    this.attempt = new Attempt(exercise, { controls, clock: REAL_CLOCK, settings, view: this })
    this.#exercise = exercise
    this.#board = board
    this.#guidance = guidance
    this.#onChange = onChange
    this.#shown = exercise.start
    // The answer may depend on any piece in the queue, so the setting for previews is ignored.
    board.fixPreviews?.([])
    board.show(exercise.start)
  }

  begin(): void {
    this.readOut()
    this.changed()
  }

  readOut(): void {
    announce(this.#game.describe(this.attempt.history.state))
  }

  show(state: StateOf<M>, events?: readonly EventOf<M>[]): void {
    const game = this.#game.view
    if (!events && state === this.#shown) return
    const isNextTurn = state !== this.#turnStart && state !== this.#exercise.start
    this.#shown = state
    this.#board.show(state, events)
    if (!events)
      return announce(joinSentences([!isNextTurn && say('exercise.takenBack'), game.describePosition(state)]))
    if (this.attempt.why !== undefined) this.#onChange()
    if (this.advice?.after) this.#advise(this.advice.after(events))
    afterFrame(() => playNotes(game.getSounds(events, state)))
    // A whole turn may meet the goal, which moves the focus and brings words that belong after these.
    const tell = game.description.engine.endsTurn(events) ? announceAfterFocus : announce
    tell(game.describeStep({ state, events }))
  }

  changed(): void {
    const { status, hinted, turnStart } = this.attempt
    this.#turnStart = turnStart
    const answer = status === 'find' && (hinted ?? (this.#guidance.isGuided && this.#exercise.solve(turnStart)))
    this.advice = answer ? this.#game.toAdvice(answer, turnStart) : undefined
    this.#mark()
    if (this.advice) announce(joinSentences([this.advice.text, this.advice.spoken]))
  }

  #advise(advice: Advice<M> | undefined): void {
    if (advice === this.advice) return
    this.advice = advice
    this.#mark()
  }

  #mark(): void {
    const { status, turnStart } = this.attempt
    // The guides stay after a wrong move, to show where it should have gone.
    const guides = ((status === 'find' || status === 'wrong') && this.#guidance.guide?.(turnStart)) || []
    this.#board.mark([...guides, ...(this.advice?.marks ?? [])])
    this.#onChange()
  }
}
