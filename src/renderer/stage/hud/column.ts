// The column beside the board in a wide window: the day's plan, and the coach.

import { say } from '../../../shared/i18n/say'
import { byId, el } from '../../platform/dom'
import './column.css'

export function buildColumn(): void {
  const column = byId('column')
  column.ariaLabel = say('look.coach')
  column.replaceChildren(
    byId('today'),
    el('div', { class: 'note coach' }, el('h2', {}, say('look.coach')), byId('advice'), byId('turning')),
  )
  // A click here must leave the keys with the board.
  column.onmousedown = (event) => event.preventDefault()
}
