// Sends the Edit menu's commands to a text field, in the page or in a dialog, when one has the focus.

import { Menu, type WebContents } from 'electron'
import type { CommandId, Status } from '../../shared/ipc/commands'
import { isDialogShowing } from '../files/dialogs'

const TEXT_EDITS = ['undo', 'redo', 'copy', 'paste'] as const

/** On macOS a dialog has no editing keys of its own: they come through our menu. */
function doesDialogUseMenu(): boolean {
  return process.platform === 'darwin' && isDialogShowing()
}

export function statusForMenu(status: Status | undefined): Status | undefined {
  return status && doesDialogUseMenu() ? { ...status, typing: true } : status
}

/** Returns true if the command was handled here and must not reach the game. */
export function editText(command: CommandId, status: Status | undefined, page: WebContents | undefined): boolean {
  const edit = TEXT_EDITS.find((name) => name === command)
  if (doesDialogUseMenu()) {
    if (edit) Menu.sendActionToFirstResponder(`${edit}:`)
    return command !== 'quit'
  }
  if (!edit || !status?.typing) return false
  page?.[edit]()
  return true
}
