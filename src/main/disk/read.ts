import { readdirSync, readFileSync, statSync } from 'node:fs'
import { InputError } from '../../shared/base/input-error'
import { MAX_FILE_MB } from '../../shared/games/limits'

export function readBytes(path: string, maxMb = MAX_FILE_MB): Buffer {
  const stats = statSync(path)
  if (stats.isDirectory()) throw new InputError('folder')
  if (!stats.isFile()) throw new InputError('not-a-file')
  if (stats.size > maxMb * 2 ** 20) throw new InputError('file-too-large', { maxMb })
  return readFileSync(path)
}

export function readText(path: string, maxMb?: number): string {
  const bytes = readBytes(path, maxMb)
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes)
  } catch {
    throw new InputError('not-utf8')
  }
}

/** The names in a folder, or none if it cannot be read. */
export function listFolder(path: string): string[] {
  try {
    return readdirSync(path)
  } catch {
    return []
  }
}

/** Changes whenever the file does. Undefined if there is none. */
export function fileStamp(path: string): string | undefined {
  try {
    const { size, mtimeMs } = statSync(path)
    return `${size} ${mtimeMs}`
  } catch {
    return undefined
  }
}

export function errorCode(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error ? String(error.code) : undefined
}

export function isMissing(error: unknown): boolean {
  return ['ENOENT', 'ENOTDIR'].includes(errorCode(error) ?? '')
}

export function ignoreMissing(error: unknown): void {
  if (errorCode(error) !== 'ENOENT') throw error
}
