// One player's side of the match: their name and rounds won, their bucket, and its garbage meter.

import { measureRates } from '../../../../shared/ai/versus/even-level'
import { type BucketEvent, type BucketState, countWins, type Side, type VersusState } from '../../../../shared/engine'
import { say } from '../../../../shared/i18n/say'
import { el, setAttribute, setText, times } from '../../../platform/dom'
import { afterFirstPaint } from '../../../platform/first-paint'
import { BucketBoard } from '../../bucket/play/board'
import { GarbageMeter } from '../../bucket/play/meter'
import { playerName } from './words'

const COMPUTER_DRAWN_EVERY = 8
const ANIMATED: ReadonlySet<BucketEvent['type']> = new Set(['dropped', 'cleared', 'rose'])

export class SideView {
  readonly element: HTMLElement
  readonly board: BucketBoard
  readonly #side: Side
  readonly #pips: HTMLElement[]
  readonly #wins = el('span', { class: 'pips', role: 'img' })
  readonly #rates = el('div', { class: 'form' })
  readonly #meter = new GarbageMeter()
  readonly #undrawn: BucketEvent[] = []
  #drawnAt = 0

  constructor({ rules, sides }: VersusState, side: Side) {
    const name = el('strong', { dir: 'auto' })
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

  /** Without events, everything is drawn at once and without animation. */
  show(match: VersusState, events?: readonly BucketEvent[]): void {
    const { bucket, waiting } = match.sides[this.#side]
    if (events && match.rules.players[this.#side].computer) this.#showThrottled(bucket, events)
    else {
      this.#undrawn.length = 0
      this.#drawnAt = bucket.ticks
      this.board.show(bucket, events)
    }
    this.#meter.show(waiting, bucket.ticks)
    setAttribute(this.element, 'data-out', bucket.piece === null)
    if (!events || events.some(({ type }) => type === 'locked')) afterFirstPaint(() => this.#showStats(match))
  }

  /**
   * The response to a key has to wait for any frame that is being drawn. The computer would cause frames all the time,
   * so its bucket is drawn only every few ticks, and without effects.
   */
  #showThrottled(bucket: BucketState, events: readonly BucketEvent[]): void {
    this.#undrawn.push(...events.filter(({ type }) => !ANIMATED.has(type)))
    const isDue = bucket.ticks - this.#drawnAt >= COMPUTER_DRAWN_EVERY || events.some(({ type }) => type === 'locked')
    if (!isDue || this.#undrawn.length === 0) return
    this.#drawnAt = bucket.ticks
    this.board.show(bucket, this.#undrawn.splice(0))
  }

  #showStats(match: VersusState): void {
    const wins = countWins(match)[this.#side]
    this.#pips.forEach((pip, index) => setAttribute(pip, 'data-won', index < wins))
    setAttribute(this.#wins, 'aria-label', say('versus.roundsWon', { wins }))
    setText(this.#rates, say('versus.form', { ...measureRates(match, this.#side) }))
  }
}
