// The columns beside the board in a wide window: the game's overview on the left, the coach and Learn on the right.

import type { ModeId } from '../../../shared/engine'
import { variantName } from '../../../shared/games/variant-key'
import { say } from '../../../shared/i18n/say'
import type { PageCommand } from '../../../shared/ipc/commands'
import type { GameStage, Milestone } from '../../contract/play-view'
import { button, byId, el, setAttribute, setText, times } from '../../platform/dom'
import { icon, type IconName } from '../../ui/icons'
import { updateStatList } from '../../ui/stat-list'
import './columns.css'

const leaf = (rank: number): HTMLElement => el('i', { class: 'leaf', 'data-rank': String(rank) })

/** The icon's four tiles. */
export function createLogo(): HTMLElement {
  return el('span', { class: 'sprig' }, ...[3, 5, 7, 6].map(leaf))
}

/** From the top down: a tile's rank, `o` for a plain leaf, and a dot for air. The top two rows are still falling. */
const LEAF_PILE = ['.5......', '...o....', 'o.......', 'o6o..3..', '7oo5ooo.']

/** Fallen tiles, heaped towards the window's edge. */
export function createLeafPile(): HTMLElement {
  const cells = Array.from(LEAF_PILE.join(''), (cell) =>
    cell === '.' ? el('i') : cell === 'o' ? el('i', { class: 'leaf plain' }) : leaf(Number(cell)),
  )
  return el('div', { class: 'drift' }, el('div', {}, ...cells))
}

export class Columns {
  readonly #variant = el('h2')
  readonly #stats = el('dl', { class: 'standing' })
  readonly #milestones = el('div', { class: 'milestones', 'aria-hidden': 'true' })

  constructor(run: (command: PageCommand) => void) {
    const [left, right] = [byId('left-column'), byId('right-column')]
    const link = (command: PageCommand, sign: IconName, title: string, text: string): HTMLElement =>
      button({ class: 'note link' }, () => run(command), el('strong', {}, icon(sign), title), ' ', el('span', {}, text))
    left.ariaLabel = say('look.thisGame')
    left.replaceChildren(
      el('div', { class: 'brand', 'aria-hidden': 'true' }, createLogo(), say('menu.app')),
      el('div', { class: 'note' }, this.#variant, this.#milestones, this.#stats),
      createLeafPile(),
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
      createLeafPile(),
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
