// What has landed in the bucket, a row an element, and the brief effects that play over it.

import {
  type BucketEvent,
  EMPTY_ROW,
  type Field,
  type Piece,
  pieceCells,
  VISIBLE_HEIGHT,
  WIDTH,
} from '../../../../shared/engine'
import { afterFrame, el, setAttribute, times } from '../../../platform/dom'
import { animate } from '../../../ui/animate'
import type { Visibility } from './fading'

/** The bucket, and the room above its rim in which a piece enters. */
const SHOWN_ROWS = VISIBLE_HEIGHT + 2
/** From a clear until the rows above it have landed. */
const COLLAPSE_MS = 170
const HANG_MS = 50
const GRAVITY = 'cubic-bezier(0.5, 0, 1, 0.7)'

export class StackView {
  readonly element: HTMLElement
  readonly #rows = times(SHOWN_ROWS, () =>
    el('div', { class: 'row' }, ...times(WIDTH, () => el('i', { class: 'block', 'data-shape': '.' }))),
  )
  #field: Field = []
  #sinking: Animation[] = []

  constructor() {
    this.element = el('div', { class: 'stack' }, ...this.#rows)
  }

  show(field: Field, events: readonly BucketEvent[] = []): void {
    if (field === this.#field) return
    for (const animation of this.#sinking.splice(0)) animation.cancel()
    this.#rows.forEach((row, y) => {
      const cells = field[y] ?? EMPTY_ROW
      if (cells === (this.#field[y] ?? EMPTY_ROW)) return
      for (let x = 0; x < WIDTH; x++) setAttribute(row.children[x]!, 'data-shape', cells[x]!)
    })
    this.#field = field
    const risen = events.find((event) => event.type === 'rose')?.rows ?? 0
    for (const event of events) {
      if (event.type === 'dropped' && event.from.y > event.to.y) this.#streak(event.from, event.to)
    }
    const cleared = events.find((event) => event.type === 'cleared')?.rows ?? []
    if (cleared.length + risen > 0) this.#clear(cleared, risen)
  }

  fade(getVisibility: (x: number, y: number) => Visibility): void {
    this.#rows.forEach((row, y) => {
      for (let x = 0; x < WIDTH; x++) setAttribute(row.children[x]!, 'data-sight', getVisibility(x, y))
    })
  }

  #clear(cleared: readonly number[], risen: number): void {
    for (const y of cleared) {
      const crushed = [
        { opacity: 1 },
        { opacity: 1, transform: 'none', offset: 0.6 },
        { opacity: 0, transform: 'scaleY(0)' },
      ]
      const gilded = times(WIDTH, () => el('i', { class: 'block' }))
      this.#effect('flash', { x: 0, y, width: WIDTH, height: 1 }, crushed, COLLAPSE_MS + HANG_MS).append(...gilded)
    }
    // Each row that stays slides from the height that it had to the one that it has now.
    const kept = times(SHOWN_ROWS + cleared.length, (y) => y).filter((y) => !cleared.includes(y))
    this.#rows.slice(0, this.#field.length).forEach((row, y) => {
      const fall = y < risen ? -risen : kept[y - risen]! - y
      if (fall === 0) return
      const animation = animate(row, [{ transform: `translateY(${-fall * 100}%)` }, { transform: 'none' }], {
        ms: COLLAPSE_MS - HANG_MS,
        delay: HANG_MS,
        easing: GRAVITY,
      })
      if (animation) this.#sinking.push(animation)
    })
  }

  #streak(from: Piece, to: Piece): void {
    const columns = pieceCells(to).map(([x]) => x)
    const top = Math.max(...pieceCells(to).map(([, y]) => y))
    const x = Math.min(...columns)
    const box = { x, y: top, width: Math.max(...columns) - x + 1, height: Math.min(from.y - to.y, 6) }
    this.#effect('streak', box, [{ opacity: 0.45 }, { opacity: 0, transform: 'scaleY(0.3)' }], 170).dataset['shape'] =
      to.shape
  }

  #effect(
    kind: string,
    box: Record<'x' | 'y' | 'width' | 'height', number>,
    frames: Keyframe[],
    ms: number,
  ): HTMLElement {
    const effect = el('div', { class: `effect ${kind}` })
    for (const [name, value] of Object.entries(box)) effect.style.setProperty(`--${name}`, String(value))
    const animation = animate(effect, frames, { ms })
    if (animation) {
      this.element.append(effect)
      animation.onfinish = () => effect.remove()
    }
    return effect
  }
}

// The bucket gives a little under whatever lands in it.

/** In cells. */
const DIP = { drop: 0.12, line: 0.07 }

/** In three steps of whole pixels: drawn in software, anything smoother costs the next key several milliseconds. */
function dip(bucket: HTMLElement, depth: number, delay: number): void {
  const frames = [0, depth, depth / 2, 0].map((cells, index) => ({
    transform: `translateY(round(var(--cell) * ${cells}, var(--pixel)))`,
    offset: [0, 0.001, 0.6, 1][index],
    easing: 'step-end',
  }))
  animate(bucket, frames, { ms: 100, delay, easing: 'linear' })
}

export function showImpact(bucket: HTMLElement, events: readonly BucketEvent[]): void {
  const lines = events.find((event) => event.type === 'cleared')?.rows.length
  if (lines) afterFrame(() => dip(bucket, DIP.drop + lines * DIP.line, COLLAPSE_MS * 0.9))
  else if (events.some(({ type }) => type === 'dropped')) afterFrame(() => dip(bucket, DIP.drop, 0))
}
