// The 1024 board: a grid of wells, which is what a screen reader reads, under the tiles that everyone else sees.

import type { Cell, MergeEvent, MergeState, TileMove } from '../../../../shared/engine'
import { say } from '../../../../shared/i18n/say'
import type { Board, Mark } from '../../../contract/board'
import { afterFrame, el, setAttribute, times } from '../../../platform/dom'
import { afterFirstPaint } from '../../../platform/first-paint'
import { icon } from '../../../ui/icons'
import { TileView } from './tile'

export class MergeBoard implements Board<'1024'> {
  readonly element: HTMLElement
  readonly focusable: HTMLElement
  readonly #cells: HTMLElement[][]
  readonly #layer = el('div', { class: 'tiles', 'aria-hidden': 'true' })
  readonly #marks = el('div', { class: 'edge-marks', 'aria-hidden': 'true' })
  #tiles = new Map<number, TileView>()
  /** Tiles that have merged, and stay only until the new one covers them. */
  #merged: TileView[] = []
  #pending: readonly MergeEvent[] = []
  #state: MergeState

  constructor(state: MergeState) {
    const { size } = state.rules
    this.#cells = times(size, () => times(size, () => el('div', { role: 'gridcell', class: 'well' })))
    const rows = this.#cells.map((wells) => el('div', { role: 'row' }, ...wells))
    this.focusable = el(
      'div',
      {
        role: 'grid',
        class: 'wells',
        tabindex: '0',
        'aria-readonly': 'true',
      },
      ...rows,
    )
    this.element = el('div', { class: 'board merge-board' }, this.focusable, this.#layer, this.#marks)
    this.element.style.setProperty('--size', String(size))
    afterFirstPaint(() => (this.focusable.ariaLabel = say('merge.board', { size })))
    this.#state = state
    this.show(state)
  }

  /** The frame that answers a key only moves the tiles that are there. New ones, which need painting, follow it. */
  show(state: MergeState, events?: readonly MergeEvent[]): void {
    this.#playPending()
    this.#state = state
    if (events) {
      for (const event of events) if (event.type === 'slid') this.#startSlides(event.tileMoves)
      this.#pending = events
      afterFrame(() => {
        if (this.#pending === events) this.#playPending()
        this.#label()
      })
      return
    }
    this.#merged = []
    this.#tiles.clear()
    this.#layer.replaceChildren()
    state.board.forEach((row, r) => row.forEach((value, c) => value > 0 && this.#add(value, [r, c])))
    this.#label()
  }

  mark(marks: readonly Mark<'1024'>[]): void {
    const chips = marks.map(({ move, tone, label, strength }) => {
      const chip = el('div', { class: `edge-mark ${move} ${tone}` }, icon(move), el('span', { class: 'words' }, label))
      if (strength !== undefined)
        chip.appendChild(el('span', { class: 'strength' })).style.setProperty('--strength', String(strength))
      return chip
    })
    if (chips.length > 0 || this.#marks.firstChild) this.#marks.replaceChildren(...chips)
  }

  #startSlides(tileMoves: readonly TileMove[]): void {
    this.#removeMerged()
    const before = this.#tiles
    this.#tiles = new Map()
    for (const { from, to } of tileMoves) {
      const tile = before.get(this.#cellIndex(from))!
      tile.startSlide(to)
      this.#put(tile, to)
    }
  }

  #playPending(): void {
    for (const tile of [...this.#tiles.values(), ...this.#merged]) tile.finishSlide()
    let pop: Animation | undefined
    for (const event of this.#pending) {
      if (event.type === 'merged') pop = this.#add(event.value, event.at).pop()
      if (event.type === 'spawned') this.#add(event.value, event.at).appear()
    }
    this.#pending = []
    if (pop) pop.onfinish = () => this.#removeMerged()
    else this.#removeMerged()
  }

  #cellIndex([row, column]: Cell): number {
    return row * this.#cells.length + column
  }

  #put(tile: TileView, at: Cell): void {
    const covered = this.#tiles.get(this.#cellIndex(at))
    if (covered) this.#merged.push(covered)
    this.#tiles.set(this.#cellIndex(at), tile)
  }

  #add(value: number, at: Cell): TileView {
    const tile = new TileView(value, at, value >= this.#state.rules.goal)
    this.#layer.append(tile.element)
    this.#put(tile, at)
    return tile
  }

  #removeMerged(): void {
    for (const tile of this.#merged.splice(0)) tile.element.remove()
  }

  #label(): void {
    this.#state.board.forEach((row, r) =>
      row.forEach((value, c) =>
        setAttribute(this.#cells[r]![c]!, 'aria-label', value ? String(value) : say('board.empty')),
      ),
    )
  }
}
