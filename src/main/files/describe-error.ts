import { constants, statSync } from 'node:fs'
import { InputError } from '../../shared/base/input-error'
import { say } from '../../shared/i18n/say'
import { errorCode } from '../disk/read'

/** Windows gives EPERM whenever it will not replace a file, so this looks at the file to find the real cause. */
function portableCode(error: unknown): string | undefined {
  const code = errorCode(error)
  const { syscall, dest } = Object(error) as { syscall?: string; dest: string }
  if (process.platform !== 'win32' || code !== 'EPERM' || syscall !== 'rename') return code
  try {
    const target = statSync(dest, { throwIfNoEntry: false })
    if (target?.isDirectory()) return 'EISDIR'
    return target && !(target.mode & constants.S_IWUSR) ? code : 'EBUSY'
  } catch {
    return code
  }
}

/** Why a file could not be read or written, in a player's words. */
export function describeError(error: unknown, doing: 'read' | 'write'): string {
  if (error instanceof InputError) return error.message
  const code = portableCode(error)
  switch (code) {
    case 'ENOSPC':
    case 'EDQUOT':
    case 'EFBIG':
      return say('disk.full')
    case 'EACCES':
    case 'EPERM':
    case 'EROFS':
      return say(`disk.${doing}.not-allowed`)
    case 'ENOENT':
    case 'ENOTDIR':
    case 'EEXIST':
      return say(`disk.${doing}.gone`)
    case 'EISDIR':
      return say('disk.folder-in-the-way')
    case 'EBUSY':
      return say('disk.busy')
    case 'ENAMETOOLONG':
      return say('disk.name-too-long')
    default:
      console.error(error)
      return say(`disk.${doing}.failed`, { code: code ?? 'none' })
  }
}
