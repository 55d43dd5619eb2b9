// One numbered tile. It is placed and moved by transform alone, so that sliding never needs a repaint.

import type { Cell } from '../../shared/engine'
import { rankOf } from '../../shared/records/summary'
import { el } from '../dom'
import { animate } from './board'

const SLIDE_MS = 110
const FRAME_MS = 16
const LAST_COLOUR = 18

/** The attributes by which the style sheet colours a tile and fits its digits. */
export function lookOf(value: number): Record<string, string> {
  return { 'data-rank': String(Math.min(rankOf(value), LAST_COLOUR)), 'data-digits': String(String(value).length) }
}

const placed = ([row, column]: Cell, scale = 1): string => `translate(${column * 100}%, ${row * 100}%) scale(${scale})`

export class TileView {
  readonly element: HTMLElement
  #at: Cell
  #motion: Animation | undefined

  constructor(value: number, at: Cell, isGoal: boolean) {
    this.element = el(
      'div',
      { class: 'tile' },
      el('div', { class: isGoal ? 'face goal' : 'face', ...lookOf(value) }, String(value)),
    )
    this.element.style.transform = placed(at)
    this.#at = at
  }

  slideTo(to: Cell): void {
    if (to[0] === this.#at[0] && to[1] === this.#at[1]) return
    const from = placed(this.#at)
    this.#at = to
    this.element.style.transform = placed(to)
    this.#move([{ transform: from }, { transform: placed(to) }], { ms: SLIDE_MS, lead: FRAME_MS })
  }

  /** Takes over from the two tiles that are sliding in beneath it. Gives the animation to wait for, if any. */
  pop(): Animation | undefined {
    const frames = [
      { opacity: 0, transform: placed(this.#at, 0.9) },
      { opacity: 1, transform: placed(this.#at, 1.1), offset: 0.35 },
      { opacity: 1, transform: placed(this.#at) },
    ]
    return this.#move(frames, { ms: 150, delay: SLIDE_MS * 0.45, easing: 'ease-out' })
  }

  appear(): void {
    this.#move(
      [
        { opacity: 0, transform: placed(this.#at, 0.4) },
        { opacity: 1, transform: placed(this.#at) },
      ],
      { ms: 130, delay: SLIDE_MS * 0.5 },
    )
  }

  /** Ends whatever it is doing, as a new move must never wait for the last one. */
  settle(): void {
    this.#motion?.cancel()
    this.#motion = undefined
  }

  #move(frames: Keyframe[], timing: Parameters<typeof animate>[2]): Animation | undefined {
    this.#motion = animate(this.element, frames, timing)
    return this.#motion
  }
}
