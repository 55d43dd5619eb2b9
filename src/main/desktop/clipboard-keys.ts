// Finds Ctrl+C and Ctrl+V among the keys. Chromium handles them itself, even with nothing selected, so the menu
// never gets them. On macOS the menu does get Cmd+C and Cmd+V.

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
  // On a layout without Latin letters, use the key's position.
  return COMMAND_BY_LETTER[/^\p{ASCII}/u.test(key) ? key.toUpperCase() : code.replace('Key', '')]
}
