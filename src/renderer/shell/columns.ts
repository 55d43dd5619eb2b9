// What a wide window has beside the board: how the game stands on the left, and the coach and Learn on the right.

import type { PageCommand } from '../../shared/ipc/commands'
import type { ModeId } from '../../shared/engine'
import { variantName } from '../../shared/games/variant-key'
import { say } from '../../shared/i18n/say'
import { button, byId, el, setAttribute, setText, times } from '../dom'
import { GAME_VIEWS } from '../games/games'
import { icon, type IconName } from '../icons'
import type { Session } from '../play/session'
import type { Milestone } from './glance'
import { fillFigures } from './figure-list'
import { drift, sprig } from './ornaments'
import './columns.css'

export class Columns {
  readonly #variant = el('h2')
  readonly #figures = el('dl', { class: 'standing' })
  readonly #milestones = el('div', { class: 'milestones', 'aria-hidden': 'true' })

  constructor(run: (command: PageCommand) => void) {
    const [left, right] = [byId('left-column'), byId('right-column')]
    const link = (command: PageCommand, sign: IconName, title: string, text: string): HTMLElement =>
      button({ class: 'note link' }, () => run(command), el('strong', {}, icon(sign), title), ' ', el('span', {}, text))
    left.ariaLabel = say('look.thisGame')
    left.replaceChildren(
      el('div', { class: 'brand', 'aria-hidden': 'true' }, sprig(), say('menu.app')),
      el('div', { class: 'note' }, this.#variant, this.#milestones, this.#figures),
      drift(),
    )
    right.ariaLabel = say('look.coach')
    right.replaceChildren(
      el(
        'div',
        { class: 'note coach' },
        el('h2', {}, say('look.coach')),
        byId('advice'),
        byId('turning'),
        el('p', { class: 'idle' }, say('look.coach.idle')),
      ),
      link('lessons', 'learn', say('learn.title'), say('look.learn.text')),
      link('library', 'chart', say('look.games'), say('look.games.text')),
      drift(),
    )
    // A click here must leave the keys with the board.
    for (const column of [left, right]) column.onmousedown = (event) => event.preventDefault()
  }

  show<M extends ModeId>({ mode, state, variant }: Session<M>): void {
    const glance = GAME_VIEWS[mode].glanceAt?.(state)
    document.body.classList.toggle('columned', glance !== undefined)
    if (!glance) return
    setText(this.#variant, variantName(variant))
    fillFigures(this.#figures, glance.figures)
    this.#showMilestones(glance.milestones)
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
