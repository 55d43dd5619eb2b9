// The meter beside a bucket, with a notch for each row of garbage that waits.

import { type Attack, ATTACK_DELAY_TICKS, countGarbage, VISIBLE_HEIGHT } from '../../../../shared/engine'
import { say } from '../../../../shared/i18n/say'
import { el, setAttribute } from '../../../platform/dom'

function fill(bar: HTMLElement, rows: number): void {
  const transform = `scaleY(${Math.min(1, rows / VISIBLE_HEIGHT)})`
  if (bar.style.transform !== transform) bar.style.transform = transform
}

export class GarbageMeter {
  readonly #waiting = el('i', { class: 'waiting' })
  readonly #ready = el('i', { class: 'ready-to-rise' })
  readonly element = el(
    'div',
    { class: 'meter', role: 'meter', 'aria-label': say('versus.meter'), 'aria-valuemax': String(VISIBLE_HEIGHT) },
    this.#waiting,
    this.#ready,
  )

  show(waiting: readonly Attack[], ticks: number): void {
    const rows = countGarbage(waiting)
    fill(this.#waiting, rows)
    fill(this.#ready, countGarbage(waiting.filter(({ sentAt }) => ticks - sentAt >= ATTACK_DELAY_TICKS)))
    setAttribute(this.element, 'aria-valuenow', String(Math.min(rows, VISIBLE_HEIGHT)))
  }
}
