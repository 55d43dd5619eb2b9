// One numbered tile. It is placed and moved by transform alone, so that sliding never needs a repaint.

import type { Cell } from '../../../../shared/engine'
import { tileRank } from '../../../../shared/games/merge'
import { el } from '../../../platform/dom'
import { animationScale } from '../../../platform/settings'
import { animate, EASE_OUT } from '../../../ui/animate'

const FIRST_JUMP = 0.25
/** A move's animations share one timing, because Chromium recomputes styles on every frame near any one's start or end. */
const TIMING = { ms: 195, lead: 8, easing: 'linear' }
const LAST_COLOUR = 18

/** The attributes by which the style sheet colours a tile and fits its digits. */
export function tileAttributes(value: number): Record<string, string> {
  return { 'data-rank': String(Math.min(tileRank(value), LAST_COLOUR)), 'data-digits': String(String(value).length) }
}

const placed = ([row, column]: Cell, scale = 1): string => `translate(${column * 100}%, ${row * 100}%) scale(${scale})`

export class TileView {
  readonly element: HTMLElement
  #at: Cell
  #slideStart: string | undefined
  #motion: Animation | undefined

  constructor(value: number, at: Cell, isGoal: boolean) {
    this.element = el(
      'div',
      { class: 'tile' },
      el('div', { class: isGoal ? 'face goal' : 'face', ...tileAttributes(value) }, String(value)),
    )
    this.element.style.transform = placed(at)
    this.#at = at
  }

  /** Jumps the first part of a slide, which a frame can show without painting. `finishSlide` does the rest. */
  startSlide(to: Cell): void {
    const [from, lead] = [this.#at, animationScale() > 0 ? FIRST_JUMP : 1]
    this.#motion?.cancel()
    this.#motion = undefined
    if (to[0] === from[0] && to[1] === from[1]) return
    this.#at = to
    this.#slideStart = placed([from[0] + (to[0] - from[0]) * lead, from[1] + (to[1] - from[1]) * lead])
    this.element.style.transform = this.#slideStart
  }

  finishSlide(): void {
    if (!this.#slideStart) return
    const transform = placed(this.#at)
    this.element.style.transform = transform
    this.#move([{ transform: this.#slideStart, easing: EASE_OUT }, { transform, offset: 0.5 }, { transform }])
    this.#slideStart = undefined
  }

  /** Takes over from the two tiles that are sliding in beneath it. Gives the animation to wait for, if any. */
  pop(): Animation | undefined {
    const hidden = { opacity: 0, transform: placed(this.#at, 0.9) }
    return this.#move([
      hidden,
      { ...hidden, offset: 0.24 },
      { opacity: 1, transform: placed(this.#at, 1.1), offset: 0.42, easing: 'ease-out' },
      { opacity: 1, transform: placed(this.#at) },
    ])
  }

  appear(): void {
    const hidden = { opacity: 0, transform: placed(this.#at, 0.4) }
    this.#move([hidden, { ...hidden, offset: 0.26, easing: EASE_OUT }, { opacity: 1, transform: placed(this.#at) }])
  }

  #move(frames: Keyframe[]): Animation | undefined {
    this.#motion = animate(this.element, frames, TIMING)
    return this.#motion
  }
}
