// The label under the board, such as Assisted or Daily, with an explanation on hover and on focus.

import { type MessageId, say } from '../../shared/i18n/say'
import { gameTag } from '../../shared/records/summary'
import type { GameInfo } from '../../shared/save/game'
import { el, setText } from '../platform/dom'

export function explainTag(info: GameInfo): MessageId | null {
  const tag = gameTag(info)
  if (tag === 'assisted') return info.help.includes('autoplay') ? 'tag.autoplayed.why' : 'tag.assisted.why'
  if (tag !== 'unranked') return tag && `tag.${tag}.why`
  return info.origin === 'edited' || info.origin === 'continued' ? `tag.${info.origin}.why` : 'tag.repeated.why'
}

export class Tag {
  readonly #word = el('span', { class: 'tag', id: 'tag', role: 'note', tabindex: '0', 'aria-describedby': 'tag-why' })
  readonly #why = el('span', { class: 'tip', id: 'tag-why', role: 'tooltip' })
  readonly element = el('span', { class: 'tagged' }, this.#word, this.#why)

  constructor() {
    this.#word.addEventListener('keydown', ({ key }) => key === 'Escape' && this.#word.blur())
  }

  show(info: GameInfo): void {
    const [tag, why] = [gameTag(info), explainTag(info)]
    setText(this.#word, tag ? say(`tag.${tag}`) : '')
    setText(this.#why, why ? say(why) : '')
  }
}
