// The columns beside the board in a wide window: the game's overview on the left, the day's plan and the coach on the right.

import type { ModeId } from '../../../shared/engine'
import { variantName } from '../../../shared/games/variant-key'
import { say } from '../../../shared/i18n/say'
import type { GameStage, Milestone } from '../../contract/play-view'
import { byId, el, setAttribute, setText, times } from '../../platform/dom'
import { updateStatList } from '../../ui/stat-list'
import './columns.css'

export class Columns {
  readonly #variant = el('h2')
  readonly #stats = el('dl', { class: 'standing' })
  readonly #milestones = el('div', { class: 'milestones', 'aria-hidden': 'true' })

  constructor() {
    const [left, right] = [byId('left-column'), byId('right-column')]
    left.ariaLabel = say('look.thisGame')
    left.replaceChildren(el('div', { class: 'note' }, this.#variant, this.#milestones, this.#stats))
    right.ariaLabel = say('look.coach')
    right.replaceChildren(
      byId('today'),
      el('div', { class: 'note coach' }, el('h2', {}, say('look.coach')), byId('advice'), byId('turning')),
    )
    // A click here must leave the keys with the board.
    for (const column of [left, right]) column.onmousedown = (event) => event.preventDefault()
  }

  show<M extends ModeId>({ game, session: { state, variant } }: GameStage<M>): void {
    const overview = game.getOverview?.(state)
    document.body.classList.toggle('columned', overview !== undefined)
    if (!overview) return
    setText(this.#variant, variantName(variant))
    updateStatList(this.#stats, overview.stats)
    this.#showMilestones(overview.milestones)
  }

  #showMilestones(milestones: readonly Milestone[]): void {
    const row = this.#milestones
    if (row.children.length !== milestones.length)
      row.replaceChildren(...times(milestones.length, () => el('span', { class: 'face' })))
    milestones.forEach(({ label, rank, isReached }, index) => {
      const face = row.children[index]!
      setText(face, label)
      setAttribute(face, 'data-rank', String(rank))
      setAttribute(face, 'data-digits', String(Math.max(3, label.length)))
      setAttribute(face, 'data-reached', isReached)
    })
  }
}
