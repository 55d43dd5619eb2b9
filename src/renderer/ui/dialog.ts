import { type ComponentChild, render } from 'preact'
import { byId, el, openDialog } from '../platform/dom'
import { dismissNotices } from './notices'

/** Shows a panel in a modal dialog, which keeps the focus inside and gives it back on closing. */
export function showDialog(panel: ComponentChild, onClosed: () => void): void {
  openDialog()?.close()
  dismissNotices('clipboard')
  // In an application, a screen reader follows the focus and leaves a board its keys. The frame is a document, to browse.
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
  document.body.append(dialog)
  render(panel, content)
  dialog.showModal()
  // Left on the first of the pages, Enter would turn away from the one that is shown.
  document.activeElement?.closest('.switch')?.querySelector<HTMLElement>('[aria-pressed=true]')?.focus()
}
