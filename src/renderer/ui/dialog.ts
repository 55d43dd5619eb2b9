import { type ComponentChild, render } from 'preact'
import { byId, el, openDialog } from '../platform/dom'
import { dismissNotices } from './notices'

/** Shows a panel in a modal dialog, which keeps the focus inside and gives it back on closing. */
export function showDialog(panel: ComponentChild, onClosed: () => void): void {
  openDialog()?.close()
  dismissNotices('clipboard')
  // The application role makes a screen reader leave keys to a board. The panel inside is a document, to be browsed.
  const content = el('div', { class: 'content', role: 'application' })
  const messages = byId('messages')
  // Everything outside a modal dialog is inert, so notices and announcements move in with it.
  const dialog = el('dialog', { 'aria-labelledby': 'panel-title' }, content, messages)
  dialog.addEventListener('close', () => {
    render(null, content)
    if (dialog.contains(messages)) document.body.append(messages)
    dialog.remove()
    onClosed()
  })
  // A held Enter would rush through one screen after another.
  dialog.addEventListener('keydown', (event) => {
    if (event.repeat && event.key === 'Enter' && document.activeElement?.matches('.primary')) event.preventDefault()
  })
  document.body.append(dialog)
  render(panel, content)
  dialog.showModal()
  // Focus the current tab. With the focus on the first one, Enter would switch away from the page that is shown.
  document.activeElement?.closest('.switch')?.querySelector<HTMLElement>('[aria-pressed=true]')?.focus()
}
