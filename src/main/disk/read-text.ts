import { readFileSync, statSync } from 'node:fs'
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
