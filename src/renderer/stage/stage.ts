// The game in the middle of the window: its board, the card over it, the caption under it, sound and speech.

import { type ActionOf, deepEqual, type ModeId, type StateOf } from '../../shared/engine'
import type { Control } from '../../shared/games/games'
import { variantName } from '../../shared/games/variant-key'
import { joinSentences, say } from '../../shared/i18n/say'
import type { PageCommand } from '../../shared/ipc/commands'
import { type Bests, compareWithBest } from '../../shared/records/bests'
import type { Game } from '../../shared/save/game'
import { announce, announceAfterFocus } from '../audio/announcer'
import { playNotes } from '../audio/sound'
import type { Advice, Board } from '../contract/board'
import type { GameView } from '../contract/game-view'
import type { ButtonAction, GameStage } from '../contract/play-view'
import { afterFrame } from '../platform/dom'
import { afterFirstPaint } from '../platform/first-paint'
import { settings } from '../platform/settings'
import { REAL_CLOCK } from '../play/clock'
import type { StepOf } from '../play/controller'
import { endsGame, GameLoop, type LoopView } from '../play/game-loop'
import type { Phase, PhaseEvent } from '../play/phase'
import type { Session } from '../play/session'
import { clearCaptionIf, showAdvice, showCaption } from '../ui/caption'
import { getCard, isUnaidedRace } from './cards'
import { Celebrations } from './celebrations'
import { createCoachNote } from './coach-note'
import { afterLogCheck } from './log-check'
import { Overlay } from './overlay'

export interface StageHost {
  run(command: PageCommand): void
  begin(game: Game): void
  /** Something that the score, the buttons or the menu show may have changed. */
  changed(): void
  /** Updates the menu at once, because the very next key may be a menu shortcut. */
  sendStatus(): void
  /** The game has just been won or lost. */
  ended(): void
  /** Reviews the game that was just lost, shows where it turned in each of the places, and returns the sentence. */
  showTurningPoint(places: readonly HTMLElement[], signal: AbortSignal): Promise<string>
  /** The best results of the games that are not in play. */
  readonly bests: Bests
}

const HELD_MOVES = new Map<Control, number>()
/** After one of these, a race no longer sets a record. */
const HELP_COMMANDS: readonly PageCommand[] = ['hint', 'undo', 'redo']

export class Stage<M extends ModeId = ModeId> implements GameStage<M>, LoopView<M> {
  readonly session: Session<M>
  readonly loop: GameLoop<M>
  readonly game: GameView<M>
  followUp?: ButtonAction
  readonly overlay = new Overlay(
    () => this.#board.focusable.focus(),
    () => this.loop.isAnyMoveHeld,
  )
  readonly #board: Board<M>
  readonly #host: StageHost
  readonly #celebrations: Celebrations<M>
  #advice: Advice<M> | undefined
  #isHidden = false

  constructor(element: HTMLElement, session: Session<M>, game: GameView<M>, host: StageHost) {
    this.session = session
    this.game = game
    this.#host = host
    this.#board = this.game.createBoard(session.state, host.bests[session.variant])
    this.#celebrations = new Celebrations(this, this.#board.element, (gone) =>
      createCoachNote((places) => host.showTurningPoint(places, gone), gone),
    )
    this.loop = new GameLoop({
      game: session,
      controls: this.game.controls,
      clock: REAL_CLOCK,
      settings,
      view: this,
      held: HELD_MOVES,
    })
    this.game.listenToPointer?.(this.#board.element, (control) => {
      this.press(control, performance.now())
      this.release(control, performance.now())
    })
    element.replaceChildren(this.#board.element, this.overlay.element)
  }

  /** A game that is not new waits for the player. */
  open(isNew: boolean): void {
    const { session, loop, game } = this
    const name = (): string => say('sentence', { text: variantName(session.variant) })
    const isSecret = !isNew && loop.situation.isRace && !loop.situation.isAtEnding
    afterFirstPaint(() => announce(joinSentences([name(), !isSecret && game.describePosition(loop.state)])))
    loop.dispatch(isNew ? 'begun' : 'reopened')
    afterFirstPaint(() => {
      const intro = loop.phase !== 'ended' && game.getIntro(loop.state, isNew)
      if (intro) showCaption(intro)
    })
    this.focus()
  }

  close(): void {
    this.loop.dispatch('close')
    this.advise(undefined)
    this.session.flush()
  }

  /** Pauses, and sends main the game as it is now. */
  pause(): void {
    this.loop.dispatch('pause')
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
    if (!HELP_COMMANDS.includes(command) || !isUnaidedRace(this)) this.run(command)
    else if (!this.loop.situation.isOver) {
      showCaption(say('race.helpNeedsAsking'))
      announce(say('race.helpNeedsAsking'))
    }
  }

  readOut(text: string): void {
    announce(this.#isHidden ? say('race.hidden') : text)
  }

  press(control: Control, time: number): void {
    if (!this.loop.isMove(control)) return this.game.onControl(this, control)
    // While a card is up, the direction keys choose among its buttons. A second player's have a 2 after their name.
    if (this.overlay.kind && !this.overlay.ignoresInput()) this.overlay.moveFocus(control.replace(/2$/, ''))
    this.loop.press(control, time)
  }

  release(control: Control, time: number): void {
    if (this.loop.isMove(control)) this.overlay.ignoresInput()
    this.loop.release(control, time)
  }

  undoOrRedo(by: -1 | 1): void {
    afterLogCheck(this, () => {
      if (!this.loop.undoOrRedo(by)) return
      announce(
        joinSentences([say(by < 0 ? 'stage.undone' : 'stage.redone'), this.game.describePosition(this.loop.state)]),
      )
    })
  }

  /** Redraws the ending card if what it says about records has changed. */
  bestsChanged(before: Bests): void {
    const { entry } = this.session
    if (
      this.loop.phase === 'ended' &&
      !deepEqual(compareWithBest(entry, before), compareWithBest(entry, this.#host.bests))
    )
      this.#showCard()
  }

  settingsChanged(): void {
    this.loop.redraw()
    this.refreshCard()
  }

  /** A card may name a key that has just been unbound, or ask for a pad that has just come back. */
  refreshCard(): void {
    const namesKey = this.overlay.kind === 'paused' || this.overlay.kind === 'exit'
    if (namesKey && getCard(this, this.#host.bests)?.text !== this.overlay.text) this.#showCard()
  }

  advise(advice: Advice<M> | undefined): void {
    this.#advice = advice
    this.#board.mark(advice?.marks ?? [])
    if (!advice) return showCaption()
    showAdvice(advice.text, advice.keys)
    announce(joinSentences([advice.text, advice.spoken]))
  }

  onStep(step: StepOf<M>, action: ActionOf<M>, before: StateOf<M>): void {
    const isPlayers = this.loop.phase !== 'autoplay'
    if (step.state !== before) {
      this.#board.show(step.state, step.events)
      if (isPlayers) this.#followAdvice(step)
    }
    // A hidden window draws no frames. Sounds that waited for one would all play at once when it is shown again.
    if (document.hidden) this.#host.changed()
    else if ((step.events.length > 0 || typeof action === 'string') && !this.game.isQuiet?.(step))
      this.#soundAfterFrame(step, isPlayers)
    if (!isPlayers) return
    this.game.onStep?.(this, step)
    this.#celebrations.onStep(step, before, this.#host.bests)
  }

  onJump(): void {
    this.#board.show(this.loop.state)
    this.#host.changed()
  }

  onCountdown(number: number): void {
    this.overlay.count(number)
  }

  onPhase(phase: Phase, cause: PhaseEvent, before: Phase): void {
    const { isRace, canRedo } = this.loop.situation
    // In a race the board is hidden during a pause and the countdown after it, so that they give no time to think.
    this.#isHidden = isRace && (phase === 'paused' || (cause === 'resume' && !canRedo))
    this.#board.element.classList.toggle('veiled', this.#isHidden)
    if (phase === 'autoplay' || before === 'autoplay' || cause === 'undoneOrRedone') this.advise(undefined)
    const waits = say('stage.clockWaits')
    if (phase === 'waiting' && (canRedo || before === 'autoplay' || cause === 'undoneOrRedone')) showCaption(waits)
    else clearCaptionIf(waits)
    this.overlay.hide()
    this.#celebrations.onPhase(cause, before)
    afterFirstPaint(() => this.#showCard())
    if (phase === 'paused') this.session.flush()
    if (cause !== 'move') this.#host.changed()
    if (cause === 'end') this.#host.ended()
  }

  #showCard(): void {
    const card = getCard(this, this.#host.bests)
    if (card) this.overlay.show(this.#celebrations.decorateCard(card))
  }

  #followAdvice({ events }: StepOf<M>): void {
    const advice = this.#advice
    const next = advice?.after ? advice.after(events) : advice
    if (this.game.description.engine.endsTurn(events)) this.advise(undefined)
    else if (next !== advice) this.advise(next)
  }

  #soundAfterFrame(step: StepOf<M>, isSpoken: boolean): void {
    const turn = this.session.history.cursor
    // Announce the last move before the ending card.
    const isLast = endsGame(step)
    if (isSpoken && isLast) announceAfterFocus(this.game.describeStep(step))
    this.#host.sendStatus()
    afterFrame(() => {
      this.#host.changed()
      playNotes(this.game.getSounds(step.events, step.state))
      // A late frame must not announce a move after its undo, or after the game's ending.
      const isOutdated = this.session.history.cursor < turn || this.session.standing.over
      if (isSpoken && !isLast && !isOutdated) announce(this.game.describeStep(step))
    })
  }
}
