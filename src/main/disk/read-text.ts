import { readFileSync, statSync } from 'node:fs'
import { Refusal } from '../../shared/base/refusal'
import { MAX_FILE_MB } from '../../shared/base/limits'

export function readBytes(path: string, maxMb = MAX_FILE_MB): Buffer {
  const stats = statSync(path)
  if (stats.isDirectory()) throw new Refusal('folder')
  if (!stats.isFile()) throw new Refusal('not-a-file')
  if (stats.size > maxMb * 2 ** 20) throw new Refusal('file-too-large', { maxMb })
  return readFileSync(path)
}

export function readText(path: string, maxMb?: number): string {
  const bytes = readBytes(path, maxMb)
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes)
  } catch {
    throw new Refusal('not-utf8')
  }
}
