// The view of the seat in the middle of the window: its board, the card over it, the line under it, sound and speech.

import type { PageCommand } from '../../shared/ipc/commands'
import { type ActionOf, type ModeId, MODES, type StateOf } from '../../shared/engine'
import type { Game } from '../../shared/save/game'
import type { Control } from '../../shared/games/games'
import { variantName } from '../../shared/games/variant-key'
import type { Bests } from '../../shared/records/bests'
import { say, joinSentences } from '../../shared/i18n/say'
import { afterFrame } from '../dom'
import { announce, announceAfterFocus } from '../feedback/announcer'
import { playNotes } from '../feedback/sound'
import { oncePainted } from '../first-paint'
import type { Advice, Board } from '../games/board'
import type { GameView, OnStage } from '../games/description'
import { GAME_VIEWS } from '../games/games'
import { REAL_CLOCK } from '../play/clock'
import type { StepOf } from '../play/controller'
import type { Happening, Phase } from '../play/phase'
import { endsPlay, Seat, type SeatView } from '../play/seat'
import type { Session } from '../play/session'
import { settings } from '../preferences'
import { showAdvice, showCaption, withdrawCaption } from './caption'
import { cardOf, isUnaidedRace } from './cards'
import { sayVerdict } from './ending-card'
import { onceChecked } from './once-checked'
import { Overlay } from './overlay'
import { Payoff } from './payoff'

export interface StageHost {
  run(command: PageCommand): void
  begin(game: Game): void
  /** Something that the score, the buttons or the menu show may have changed. */
  changed(): void
  /** The part of `changed` that cannot wait a frame, as the very next key may be the menu's. */
  tellStatus(): void
  /** The game has just been won or lost. */
  ended(): void
  /** Of the games that are not in play. */
  readonly bests: Bests
}

const HELD = new Map<Control, number>()
/** These end a race's claim to a record. */
const HELP: readonly PageCommand[] = ['hint', 'undo', 'redo']

export class Stage<M extends ModeId = ModeId> implements OnStage<M>, SeatView<M> {
  readonly session: Session<M>
  readonly seat: Seat<M>
  readonly game: GameView<M>
  readonly overlay = new Overlay(
    () => this.#board.focusable.focus(),
    () => this.seat.isAnyMoveHeld,
  )
  readonly #board: Board<M>
  readonly #host: StageHost
  readonly #payoff: Payoff<M>
  #advice: Advice<M> | undefined
  #isVeiled = false

  constructor(element: HTMLElement, session: Session<M>, host: StageHost) {
    this.session = session
    this.game = GAME_VIEWS[session.mode]
    this.#host = host
    this.#board = this.game.createBoard(session.state, host.bests[session.variant])
    this.#payoff = new Payoff(this, this.#board.element)
    this.seat = new Seat({
      game: session,
      controls: this.game.controls,
      clock: REAL_CLOCK,
      settings,
      view: this,
      held: HELD,
    })
    this.game.listenToPointer?.(this.#board.element, (control) => {
      this.press(control, performance.now())
      this.release(control, performance.now())
    })
    element.replaceChildren(this.#board.element, this.overlay.element)
  }

  /** `isNew` is for a game just begun; any other waits for the player. */
  open(isNew: boolean): void {
    const { session, seat, game } = this
    const name = (): string => say('sentence', { text: variantName(session.variant) })
    const isSecret = !isNew && seat.situation.isRace && !seat.situation.isAtEnding
    oncePainted(() => announce(joinSentences([name(), !isSecret && game.describePosition(seat.state)])))
    seat.tell(isNew ? 'begun' : 'reopened')
    oncePainted(() => {
      const intro = seat.phase !== 'ended' && game.introOf(seat.state, isNew)
      if (intro) showCaption(intro)
    })
    this.focus()
  }

  close(): void {
    this.seat.tell('close')
    this.advise(undefined)
    this.session.flush()
  }

  /** Stops everything, and lets main have the game as it stands. */
  halt(): void {
    this.seat.tell('pause')
    this.session.flush()
  }

  /** Gives the focus to the card if one is up, and otherwise to the board. */
  focus(): void {
    const choice = this.overlay.element.querySelector('button')
    if (choice) choice.focus()
    else this.#board.focusable.focus()
  }

  run(command: PageCommand): void {
    this.#host.run(command)
  }

  begin(game: Game): void {
    this.#host.begin(game)
  }

  runByKey(command: PageCommand): void {
    if (!HELP.includes(command) || !isUnaidedRace(this)) this.run(command)
    else if (!this.seat.situation.isOver) {
      showCaption(say('race.helpNeedsAsking'))
      announce(say('race.helpNeedsAsking'))
    }
  }

  readOut(text: string): void {
    announce(this.#isVeiled ? say('race.hidden') : text)
  }

  press(control: Control, time: number): void {
    if (!this.seat.isMove(control)) return this.game.onControl(this, control)
    // While a card is up, the direction keys choose among its buttons. A second player's have a 2 after their name.
    if (this.overlay.kind && !this.overlay.muffle()) this.overlay.steer(control.replace(/2$/, ''))
    this.seat.press(control, time)
  }

  release(control: Control, time: number): void {
    if (this.seat.isMove(control)) this.overlay.muffle()
    this.seat.release(control, time)
  }

  travel(by: -1 | 1): void {
    onceChecked(this, () => {
      if (!this.seat.travel(by)) return
      announce(
        joinSentences([say(by < 0 ? 'stage.undone' : 'stage.redone'), this.game.describePosition(this.seat.state)]),
      )
    })
  }

  /** Keeps the ending card's verdict true. */
  bestsChanged(before: Bests): void {
    const { entry } = this.session
    if (this.seat.phase === 'ended' && sayVerdict(entry, before) !== sayVerdict(entry, this.#host.bests))
      this.#showCard()
  }

  advise(advice: Advice<M> | undefined): void {
    this.#advice = advice
    this.#board.mark(advice?.marks ?? [])
    if (!advice) return showCaption()
    showAdvice(advice.text, advice.keys)
    announce(joinSentences([advice.text, advice.spoken]))
  }

  stepped(step: StepOf<M>, action: ActionOf<M>, before: StateOf<M>): void {
    const isPlayers = this.seat.phase !== 'autoplay'
    if (step.state !== before) {
      this.#board.show(step.state, step.events)
      if (isPlayers) this.#followAdvice(step)
    }
    // A hidden window draws no frames, and what waited for one would all sound at once on its return.
    if (document.hidden) this.#host.changed()
    else if ((step.events.length > 0 || typeof action === 'string') && !this.game.isQuiet?.(step))
      this.#soundAfterFrame(step, isPlayers)
    if (!isPlayers) return
    this.game.onStep?.(this, step)
    this.#payoff.stepped(step, before, this.#host.bests)
  }

  jumped(): void {
    this.#board.show(this.seat.state)
    this.#host.changed()
  }

  counted(number: number): void {
    this.overlay.count(number)
  }

  entered(phase: Phase, cause: Happening, before: Phase): void {
    const { isRace, canRedo } = this.seat.situation
    // Against the clock, neither a pause nor the count after it may be time to think.
    this.#isVeiled = isRace && (phase === 'paused' || (cause === 'resume' && !canRedo))
    this.#board.element.classList.toggle('veiled', this.#isVeiled)
    if (phase === 'autoplay' || before === 'autoplay' || cause === 'travelled') this.advise(undefined)
    const waits = say('stage.clockWaits')
    if (phase === 'waiting' && (canRedo || before === 'autoplay' || cause === 'travelled')) showCaption(waits)
    else withdrawCaption(waits)
    this.overlay.hide()
    this.#payoff.entered(cause, before)
    oncePainted(() => this.#showCard())
    if (phase === 'paused') this.session.flush()
    if (cause !== 'move') this.#host.changed()
    if (cause === 'end') this.#host.ended()
  }

  #showCard(): void {
    const card = cardOf(this, this.#host.bests)
    if (card) this.overlay.show(this.#payoff.receive(card))
  }

  #followAdvice({ events }: StepOf<M>): void {
    const advice = this.#advice
    const next = advice?.after ? advice.after(events) : advice
    if (MODES[this.session.mode].endsTurn(events)) this.advise(undefined)
    else if (next !== advice) this.advise(next)
  }

  #soundAfterFrame(step: StepOf<M>, isSpoken: boolean): void {
    const turn = this.session.history.cursor
    // The ending's card is about to be read out, and must not come before the move that brought it.
    const isLast = endsPlay(step)
    if (isSpoken && isLast) announceAfterFocus(this.game.describeStep(step))
    this.#host.tellStatus()
    afterFrame(() => {
      this.#host.changed()
      playNotes(this.game.soundOf(step.events, step.state))
      if (isSpoken && !isLast && this.session.history.cursor >= turn) announce(this.game.describeStep(step))
    })
  }
}
