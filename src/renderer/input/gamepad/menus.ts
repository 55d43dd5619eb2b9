// Using a card or a panel with a gamepad.

import type { MenuControl } from '../../../shared/settings/pads'
import { moveFocus } from '../../platform/dom'

/** Left and right change a slider or a list. Up and down still move the focus. */
function adjust(control: Element | null, by: 1 | -1): boolean {
  if (control instanceof HTMLInputElement && control.type === 'range') control.stepUp(by)
  else if (control instanceof HTMLSelectElement)
    control.selectedIndex = Math.min(Math.max(control.selectedIndex + by, 0), control.length - 1)
  else return false
  for (const type of ['input', 'change']) control.dispatchEvent(new Event(type, { bubbles: true }))
  return true
}

/** Returns whether the control did anything. */
export function navigateWithPad(container: Element, control: MenuControl): boolean {
  const focused = document.activeElement
  if ((control === 'left' || control === 'right') && adjust(focused, control === 'left' ? -1 : 1)) return true
  if (moveFocus(container, control)) return true
  if (control === 'press' && focused instanceof HTMLElement && container.contains(focused)) focused.click()
  else if (control === 'close' && container instanceof HTMLDialogElement) container.requestClose()
  else return false
  return true
}
