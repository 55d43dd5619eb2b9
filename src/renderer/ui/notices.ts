// Short messages at the bottom of the window. News fades by itself. A problem stays until it is dismissed or solved.

import { say } from '../../shared/i18n/say'
import type { Notice } from '../../shared/ipc'
import { commandLabel } from '../../shared/ipc/commands'
import type { ButtonAction } from '../contract/play-view'
import { main } from '../platform/bridge'
import { button, byId, el, setText } from '../platform/dom'
import { icon } from './icons'

const SHOWN_AT_MOST = 3
const GLANCE_MS = 2500
const MS_A_LETTER = 45
const TIME_TO_CHOOSE_MS = 8000

export function notify({ text, problem, offer, isProgress, topic = text }: Notice, ...choices: ButtonAction[]): void {
  const list = byId('notices')
  const before = [...list.querySelectorAll<HTMLElement>('.notice')].find(({ dataset }) => dataset['topic'] === topic)
  // Progress is announced only once, and stays until the result replaces it.
  if (isProgress && before?.classList.contains('progress')) {
    before.ariaLive = 'off'
    return setText(before.firstElementChild!, text)
  }
  const actions = offer ? [{ label: commandLabel(offer), run: () => void main.request('run', offer) }] : choices
  const notice = el(
    'div',
    { class: problem ? 'notice problem' : isProgress ? 'notice progress' : 'notice', 'data-topic': topic },
    el('p', problem ? { role: 'alert' } : {}, text),
  )
  const dismiss = (): void => notice.remove()
  for (const action of actions) {
    const take = (): void => {
      dismiss()
      action.run()
    }
    notice.append(button({ class: 'button' }, take, action.label))
  }
  notice.append(button({ class: 'button quiet square', 'aria-label': say('shell.dismiss') }, dismiss, icon('close')))

  before?.remove()
  list.append(notice)
  if (list.children.length > SHOWN_AT_MOST) (list.querySelector('.notice:not(.problem)') ?? list.firstChild)?.remove()
  if (!problem && !isProgress)
    setTimeout(dismiss, GLANCE_MS + text.length * MS_A_LETTER + actions.length * TIME_TO_CHOOSE_MS)
}

export function dismissNotices(topic?: string): void {
  for (const notice of byId('notices').querySelectorAll<HTMLElement>('.notice')) {
    if (topic === undefined || notice.dataset['topic'] === topic) notice.remove()
  }
}
