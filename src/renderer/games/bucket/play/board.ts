// The bucket, with the held piece and the stats on its left and the coming pieces on its right.

import { type BucketEvent, type BucketState, dropPosition } from '../../../../shared/engine'
import { say } from '../../../../shared/i18n/say'
import { type PreviewChange, previewsAt } from '../../../../shared/save/previews'
import type { Board, Mark } from '../../../contract/board'
import { el, setAttribute, times } from '../../../platform/dom'
import { afterFirstPaint } from '../../../platform/first-paint'
import { settings } from '../../../platform/settings'
import { Fading } from './fading'
import { dangerIn } from './feedback'
import { GarbageMeter } from './meter'
import { PieceView } from './piece'
import { getCallouts } from './spoken'
import { showImpact, StackView } from './stack'
import type { StatsView } from './stats'

const CALLOUT_MS = 1400

function createPieceTray(label: string, pieces: readonly PieceView[]): HTMLElement {
  const slots = pieces.map(({ element }) => el('div', { class: 'slot' }, element))
  return el('div', { class: 'tray' }, el('div', { class: 'label' }, label), ...slots)
}

export class BucketBoard implements Board<'bucket'> {
  readonly element: HTMLElement
  readonly focusable: HTMLElement
  readonly callouts = el('div', { class: 'callouts' })
  readonly #stats: StatsView | null
  readonly #stack = new StackView()
  readonly #fading = new Fading()
  readonly #piece = new PieceView('falling')
  readonly #ghost = new PieceView('ghost')
  readonly #held = new PieceView('preview')
  readonly #next: PieceView[]
  readonly #holdTray = createPieceTray(say('bucket.hold'), [this.#held])
  readonly #nextTray: HTMLElement
  readonly #marks = el('div')
  readonly #meter: GarbageMeter | undefined
  #calloutTimer: number | undefined
  #previewsIn = (_: BucketState): number => settings().previews

  /** Without `stats` it is one side of a match, where points count for nothing. */
  constructor(state: BucketState, stats: StatsView | null) {
    this.#stats = stats
    this.#next = times(state.rules.previews, () => new PieceView('preview'))
    this.#nextTray = createPieceTray(say('bucket.next'), this.#next)
    this.#holdTray.classList.toggle('absent', !state.rules.hold)
    const inside = el(
      'div',
      { class: 'inside' },
      el('div', { class: 'hazard' }),
      this.#stack.element,
      this.#ghost.element,
      this.#marks,
      this.#piece.element,
    )
    this.focusable = el(
      'div',
      { class: 'bucket', role: 'application', tabindex: '0', 'aria-label': say('bucket.board') },
      inside,
    )
    const left = el(
      'div',
      { class: 'side' },
      this.#holdTray,
      ...(stats ? [stats.splits, this.callouts, stats.progress] : []),
    )
    const right = el('div', { class: 'side' }, this.#nextTray, ...(stats ? [stats.efficiency] : []))
    this.element = el('div', { class: 'board bucket-board' }, left, this.focusable, right)
    if (state.survival) {
      this.#meter = new GarbageMeter()
      this.focusable.append(this.#meter.element)
      this.element.classList.add('survival')
    }
    this.show(state)
  }

  show(state: BucketState, events?: readonly BucketEvent[]): void {
    afterFirstPaint(() => this.#stats?.show(state, !events))
    if (state.rules.fades) this.#fade(state, events)
    if (state.survival) this.#meter?.show(state.survival.waiting, state.ticks)
    if (events?.length === 0) return
    const { field, piece } = state
    const { ghost } = settings()
    this.#piece.show(piece)
    // A ghost would trace a stack that has faded.
    this.#ghost.show(piece && ghost && !state.rules.fades ? dropPosition(field, piece) : null)
    this.#stack.show(field, events)
    if (events?.every(({ type }) => type === 'shifted' || type === 'turned' || type === 'fell')) return

    this.#held.showCentred(state.held)
    this.#holdTray.classList.toggle('spent', piece?.swapped === true)
    const previews = this.#previewsIn(state)
    this.#next.forEach((view, index) => view.showCentred(index < previews ? state.queue[index] : null))
    this.#nextTray.classList.toggle('absent', Math.min(previews, this.#next.length) === 0)
    setAttribute(this.focusable, 'data-danger', dangerIn(field))
    if (events) showImpact(this.focusable, events)
    const callouts = events ? getCallouts(events, this.#stats !== null && !state.survival) : []
    if (callouts.length > 0 || !events) this.#callOut(callouts)
  }

  fixPreviews(recorded: readonly PreviewChange[] = []): void {
    this.#previewsIn = ({ pieces, rules }) => previewsAt(recorded, pieces) ?? rules.previews
  }

  mark(marks: readonly Mark<'bucket'>[]): void {
    const outlines = marks.map(({ move, tone, strength = 1 }) => {
      const outline = new PieceView(`outline ${tone}`)
      outline.element.style.opacity = String(strength)
      outline.show(move.piece)
      return outline.element
    })
    if (outlines.length > 0 || this.#marks.firstChild) this.#marks.replaceChildren(...outlines)
    this.#holdTray.classList.toggle(
      'advised',
      marks.some(({ move, tone }) => move.hold && tone === 'best'),
    )
  }

  #fade(state: BucketState, events: readonly BucketEvent[] | undefined): void {
    this.#fading.follow(state, events)
    this.#stack.fade((x, y) => this.#fading.getVisibility(state, x, y))
  }

  #callOut(lines: readonly string[]): void {
    clearTimeout(this.#calloutTimer)
    this.callouts.replaceChildren(...lines.map((line) => el('div', {}, line)))
    if (lines.length > 0) this.#calloutTimer = window.setTimeout(() => this.callouts.replaceChildren(), CALLOUT_MS)
  }
}
