import { Refusal } from '../../shared/refusal'

const NOT_ALLOWED = {
  read: 'You do not have permission to read it.',
  write: 'The file or its folder is read-only.',
}

export function codeOf(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error ? String(error.code) : undefined
}

export function unlessGone(error: unknown): void {
  if (codeOf(error) !== 'ENOENT') throw error
}

/** Why a file could not be read or written, in a player's words. */
export function causeOf(error: unknown, doing: 'read' | 'write'): string {
  if (error instanceof Refusal) return error.message
  const code = codeOf(error)
  switch (code) {
    case 'ENOSPC':
    case 'EDQUOT':
    case 'EFBIG':
      return 'The disk is full.'
    case 'EACCES':
    case 'EPERM':
    case 'EROFS':
      return NOT_ALLOWED[doing]
    case 'ENOENT':
    case 'ENOTDIR':
    case 'EEXIST':
      return doing === 'read' ? 'It is no longer there.' : 'Its folder has gone.'
    case 'EISDIR':
      return 'A folder has that name.'
    case 'EBUSY':
      return 'Another program is using it.'
    case 'ENAMETOOLONG':
      return 'Its name is too long.'
    default:
      console.error(error)
      return `The system would not ${doing} it${code ? ` (${code})` : ''}.`
  }
}
