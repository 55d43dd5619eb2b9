// Chromium takes Ctrl+C and Ctrl+V as its own Copy and Paste even with nothing selected, so the menu never hears them.
// With Cmd, on macOS, it does.

import type { Input } from 'electron'

const COMMAND_BY_LETTER: Record<string, 'copy' | 'paste'> = { C: 'copy', V: 'paste' }

export function findClipboardCommand({
  type,
  control,
  alt,
  shift,
  meta,
  key,
  code,
}: Input): 'copy' | 'paste' | undefined {
  if (type !== 'keyDown' || !control || alt || shift || meta || process.platform === 'darwin') return undefined
  // On a layout without Latin letters, a shortcut goes by the key's place.
  return COMMAND_BY_LETTER[/^\p{ASCII}/u.test(key) ? key.toUpperCase() : code.replace('Key', '')]
}
