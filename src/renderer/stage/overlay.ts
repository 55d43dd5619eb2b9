// The card that lies over the board when a game is paused, won or lost, and the count before falling resumes.

import { announceAfterFocus } from '../audio/announcer'
import type { ButtonAction, Stat } from '../contract/play-view'
import { button, el, moveFocus } from '../platform/dom'
import { REAL_CLOCK } from '../play/clock'
import { InputGuard } from './input-guard'

export interface OverlayCard {
  readonly kind: 'paused' | 'won' | 'lost' | 'exit'
  readonly title: string
  readonly text?: string
  /** The game has just set a new best. */
  readonly isBest?: boolean
  readonly stats?: readonly Stat[]
  /** The first is the natural next step. */
  readonly actions: readonly ButtonAction[]
  /** Creates the part under the buttons. `gone` aborts when the card is removed. */
  readonly createFooter?: (gone: AbortSignal) => HTMLElement
}

const CROWN = [3, 5, 7, 5, 3]

/** Leaves over a win's card, in the colours of these tiles, or in gold for a new best. */
function createCrest({ kind, isBest }: OverlayCard): HTMLElement[] {
  if (kind !== 'won' && !isBest) return []
  const leaves = CROWN.map((rank, index) => {
    const leaf = el('i', { class: 'leaf', ...(!isBest && { 'data-rank': String(rank) }) })
    leaf.style.setProperty('--place', String(index - (CROWN.length - 1) / 2))
    return leaf
  })
  return [el('div', { class: 'crest' }, ...leaves)]
}

export class Overlay {
  readonly element = el('div', { class: 'overlay', hidden: '' })
  readonly #onFocusLeft: () => void
  readonly #guard: InputGuard
  /** Gives the style sheet the card's height, so that the board can shrink to make room for it. */
  readonly #measure = new ResizeObserver(([card]) =>
    this.element.parentElement?.style.setProperty('--card-height', `${card!.borderBoxSize[0]!.blockSize}px`),
  )
  #card: OverlayCard | undefined
  #shown: AbortController | undefined

  /** `onFocusLeft` is called when a card that had the focus is removed. `isKeyDown` is true while a play key is held. */
  constructor(onFocusLeft: () => void, isKeyDown: () => boolean) {
    this.#onFocusLeft = onFocusLeft
    this.#guard = new InputGuard(REAL_CLOCK, isKeyDown, (isAwaited) =>
      this.element.classList.toggle('guarded', isAwaited),
    )
  }

  get kind(): OverlayCard['kind'] | undefined {
    return this.#card?.kind
  }

  get text(): string | undefined {
    return this.#card?.text
  }

  /** Call it for each play key. Returns true while the card still ignores them. */
  ignoresInput(): boolean {
    return this.#guard.extend()
  }

  /** Moves only among the main buttons. One that appears later in the footer must not change where a key leads. */
  moveFocus(way: string): void {
    const choices = this.element.querySelector('.choices')
    if (choices) moveFocus(choices, way)
  }

  show(card: OverlayCard): void {
    const { kind, title, text, isBest, stats = [], actions, createFooter } = card
    const buttons = actions.map((choice, index) =>
      button({ class: index === 0 ? 'button primary' : 'button' }, () => choice.run(), choice.label),
    )
    const list = stats.map(([label, value]) => el('div', {}, el('dt', {}, label), el('dd', {}, value)))
    const section = el(
      'section',
      { class: `card ${kind}${isBest ? ' best' : ''}` },
      ...createCrest(card),
      el('h2', {}, title),
      ...(text ? [el('p', {}, text)] : []),
      ...(list.length > 0 ? [el('dl', { class: 'facts' }, ...list)] : []),
      el('div', { class: 'choices' }, ...buttons),
    )
    this.#fill(section)
    this.#measure.observe(section)
    this.#shown = new AbortController()
    if (createFooter) section.append(createFooter(this.#shown.signal))
    this.#card = card
    const parts = [title, text, ...stats.map((figure) => figure.join(' '))].filter(Boolean)
    // The text may have a full stop of its own.
    announceAfterFocus(parts.join('. ').replace(/([.!。！])\. /g, '$1 '))
    if (kind !== 'exit') this.#guard.start()
    buttons[0]?.focus()
  }

  count(number: number): void {
    this.#fill(el('div', { class: 'count' }, String(number)))
  }

  hide(): void {
    if (this.element.hidden) return
    this.#guard.stop()
    this.#measure.disconnect()
    this.#shown?.abort()
    if (this.element.contains(document.activeElement)) this.#onFocusLeft()
    this.#card = undefined
    this.element.hidden = true
    this.element.replaceChildren()
  }

  #fill(content: HTMLElement): void {
    this.hide()
    this.element.append(content)
    this.element.hidden = false
  }
}
