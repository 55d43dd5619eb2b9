// One player's side of the match: their name and rounds won, their bucket, and its garbage meter.

import { measureRates } from '../../../../shared/ai/versus/even-level'
import { type BucketEvent, countWins, type Side, type VersusState } from '../../../../shared/engine'
import { say } from '../../../../shared/i18n/say'
import { el, setAttribute, setText, times } from '../../../platform/dom'
import { afterFirstPaint } from '../../../platform/first-paint'
import { REAL_CLOCK } from '../../../play/clock'
import { BucketBoard } from '../../bucket/play/board'
import { GarbageMeter } from '../../bucket/play/meter'
import { DrawTimer } from './draw-timer'
import { playerName } from './words'

const ANIMATED: ReadonlySet<BucketEvent['type']> = new Set(['dropped', 'cleared', 'rose'])

export class SideView {
  readonly element: HTMLElement
  readonly board: BucketBoard
  readonly drawTimer = new DrawTimer(REAL_CLOCK, () => this.#draw(this.#undrawn.splice(0)))
  readonly #side: Side
  readonly #pips: HTMLElement[]
  readonly #wins = el('span', { class: 'pips', role: 'img' })
  readonly #rates = el('div', { class: 'form' })
  readonly #meter = new GarbageMeter()
  readonly #undrawn: BucketEvent[] = []
  #match: VersusState

  constructor(match: VersusState, side: Side) {
    const { rules, sides } = match
    const name = el('strong', { dir: 'auto' })
    this.#match = match
    this.#side = side
    this.#pips = times(rules.firstTo, () => el('i'))
    this.#wins.append(...this.#pips)
    this.board = new BucketBoard(sides[side].bucket, null)
    this.board.element.classList.remove('board')
    // The match as a whole takes the keys.
    for (const attribute of ['role', 'tabindex', 'aria-label']) this.board.focusable.removeAttribute(attribute)
    this.board.focusable.append(this.#meter.element)
    this.element = el(
      'div',
      { class: 'half' },
      this.board.element,
      el('div', { class: 'plate' }, name, this.#wins),
      this.#rates,
      this.board.callouts,
    )
    afterFirstPaint(() => setText(name, playerName(rules, side)))
  }

  /** Without events, everything is drawn at once and without animation. The computer's bucket never has any. */
  show(match: VersusState, events?: readonly BucketEvent[]): void {
    const { bucket, waiting } = match.sides[this.#side]
    this.#match = match
    if (events && match.rules.players[this.#side].computer) {
      this.#undrawn.push(...events.filter(({ type }) => !ANIMATED.has(type)))
      if (this.#undrawn.length > 0) this.drawTimer.request()
    } else {
      this.#undrawn.length = 0
      this.#draw(events)
    }
    this.#meter.show(waiting, bucket.ticks)
    setAttribute(this.element, 'data-out', bucket.piece === null)
  }

  #draw(events: readonly BucketEvent[] | undefined): void {
    this.board.show(this.#match.sides[this.#side].bucket, events)
    if (!events || events.some(({ type }) => type === 'locked')) afterFirstPaint(() => this.#showStats(this.#match))
  }

  #showStats(match: VersusState): void {
    const wins = countWins(match)[this.#side]
    this.#pips.forEach((pip, index) => setAttribute(pip, 'data-won', index < wins))
    setAttribute(this.#wins, 'aria-label', say('versus.roundsWon', { wins }))
    setText(this.#rates, say('versus.form', { ...measureRates(match, this.#side) }))
  }
}
