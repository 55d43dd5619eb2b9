// The 1024 board: a grid of wells, which is what a screen reader reads, under the tiles that everyone else sees.

import type { Cell, TileMove, MergeEvent, MergeState } from '../../../shared/engine'
import { say } from '../../../shared/i18n/say'
import { afterFrame, el, setAttribute, times } from '../../dom'
import { oncePainted } from '../../first-paint'
import { icon } from '../../icons'
import type { Board, Mark } from '../board'
import { TileView } from './tile'

export class MergeBoard implements Board<'1024'> {
  readonly element: HTMLElement
  readonly focusable: HTMLElement
  readonly #wells: HTMLElement[][]
  readonly #layer = el('div', { class: 'tiles', 'aria-hidden': 'true' })
  readonly #marks = el('div', { class: 'edge-marks', 'aria-hidden': 'true' })
  #tiles = new Map<number, TileView>()
  /** Tiles that have merged, and stay only until the new one covers them. */
  #spent: TileView[] = []
  #pending: readonly MergeEvent[] = []
  #state: MergeState

  constructor(state: MergeState) {
    const { size } = state.rules
    this.#wells = times(size, () => times(size, () => el('div', { role: 'gridcell', class: 'well' })))
    const rows = this.#wells.map((wells) => el('div', { role: 'row' }, ...wells))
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
    oncePainted(() => (this.focusable.ariaLabel = say('merge.board', { size })))
    this.#state = state
    this.show(state)
  }

  /** The frame that answers a key only moves the tiles that are there. New ones, which need painting, follow it. */
  show(state: MergeState, events?: readonly MergeEvent[]): void {
    this.#playPending()
    this.#state = state
    if (events) {
      for (const event of events) if (event.type === 'slid') this.#setOff(event.tileMoves)
      this.#pending = events
      afterFrame(() => {
        if (this.#pending === events) this.#playPending()
        this.#label()
      })
      return
    }
    this.#spent = []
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

  #setOff(tileMoves: readonly TileMove[]): void {
    this.#sweep()
    const before = this.#tiles
    this.#tiles = new Map()
    for (const { from, to } of tileMoves) {
      const tile = before.get(this.#keyOf(from))!
      tile.setOff(to)
      this.#put(tile, to)
    }
  }

  #playPending(): void {
    for (const tile of [...this.#tiles.values(), ...this.#spent]) tile.glide()
    let pop: Animation | undefined
    for (const event of this.#pending) {
      if (event.type === 'merged') pop = this.#add(event.value, event.at).pop()
      if (event.type === 'spawned') this.#add(event.value, event.at).appear()
    }
    this.#pending = []
    if (pop) pop.onfinish = () => this.#sweep()
    else this.#sweep()
  }

  #keyOf([row, column]: Cell): number {
    return row * this.#wells.length + column
  }

  #put(tile: TileView, at: Cell): void {
    const covered = this.#tiles.get(this.#keyOf(at))
    if (covered) this.#spent.push(covered)
    this.#tiles.set(this.#keyOf(at), tile)
  }

  #add(value: number, at: Cell): TileView {
    const tile = new TileView(value, at, value >= this.#state.rules.goal)
    this.#layer.append(tile.element)
    this.#put(tile, at)
    return tile
  }

  #sweep(): void {
    for (const tile of this.#spent.splice(0)) tile.element.remove()
  }

  #label(): void {
    this.#state.board.forEach((row, r) =>
      row.forEach((value, c) =>
        setAttribute(this.#wells[r]![c]!, 'aria-label', value ? String(value) : say('board.empty')),
      ),
    )
  }
}
