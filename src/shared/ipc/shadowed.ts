// Finds the shortcuts and keys that stop working because the player has bound them for play.

import { type Bindings, controlForPress, type KeyPress } from '../games/bindings'
import { type CommandId, COMMANDS, commandShortcut } from './commands'

export interface Shadowed {
  readonly shortcuts: readonly CommandId[]
  /** Keys that no longer move the focus, press a button or reach the menu bar. */
  readonly keys: readonly ('Tab' | 'Enter' | 'Alt')[]
}

function parseShortcut(shortcut: string, isMac: boolean): KeyPress {
  const parts = shortcut.replace('CmdOrCtrl', isMac ? 'Cmd' : 'Ctrl').split('+')
  const key = parts.at(-1)!
  const code = key === ',' ? 'Comma' : key.replace(/^\d$/, 'Digit$&').replace(/^[A-Z]$/, 'Key$&')
  return { key, code, ctrlKey: parts.includes('Ctrl'), metaKey: parts.includes('Cmd') }
}

export function findShadowed(bindings: Bindings, isMac: boolean): Shadowed {
  const bound = Object.values(bindings).flat()
  const shortcuts = (Object.keys(COMMANDS) as CommandId[]).filter((id) => {
    const shortcut = commandShortcut(id, isMac)
    return shortcut !== undefined && controlForPress(bindings, parseShortcut(shortcut, isMac)) !== undefined
  })
  const keys = (['Tab', 'Enter', 'Alt'] as const).filter((key) => bound.some((name) => name?.startsWith(key)))
  return { shortcuts, keys: keys.filter((key) => key !== 'Alt' || !isMac) }
}
