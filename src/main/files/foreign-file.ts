// Files of other programs: a 2048verse replay, a fumen, or a saved game of GNOME 2048. The page reads their text just
// as it reads a paste.

import { isUtf8 } from 'node:buffer'
import { extname } from 'node:path'
import { InputError } from '../../shared/base/input-error'
import { mentionsFumen } from '../../shared/share/bucket/find-fumen'
import { isGnomeSave } from '../../shared/share/merge/board-exports'
import { mentionsReplay } from '../../shared/share/merge/verse-replay'
import { readBytes } from '../disk/read'

/** How much of a file is looked at to tell its kind. */
const HEAD_LENGTH = 1000

/** Undefined if the file is of no kind that we know. */
export function readForeignFile(path: string): string | undefined {
  const bytes = readBytes(path)
  // 2048verse writes Latin-1, and an editor may have saved it again as UTF-8.
  const text = bytes.toString(isUtf8(bytes) ? 'utf8' : 'latin1')
  const head = text.slice(0, HEAD_LENGTH)
  if (mentionsReplay(head) || mentionsFumen(head) || isGnomeSave(head)) return text
  if (extname(path).toLowerCase() === '.vrs') throw new InputError('no-replay')
  return undefined
}
