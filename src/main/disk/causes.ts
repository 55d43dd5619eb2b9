import { constants, statSync } from 'node:fs'
import { InputError } from '../../shared/base/input-error'
import { say } from '../../shared/i18n/say'

export function codeOf(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error ? String(error.code) : undefined
}

export function isGone(error: unknown): boolean {
  return ['ENOENT', 'ENOTDIR'].includes(codeOf(error) ?? '')
}

export function unlessGone(error: unknown): void {
  if (codeOf(error) !== 'ENOENT') throw error
}

/** Windows has the one code for every file that it will not replace, so the file itself must tell why. */
function plainCodeOf(error: unknown): string | undefined {
  const code = codeOf(error)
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
export function causeOf(error: unknown, doing: 'read' | 'write'): string {
  if (error instanceof InputError) return error.message
  const code = plainCodeOf(error)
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
