import { readFileSync, statSync } from 'node:fs'
import { Refusal } from '../../shared/refusal'
import { NOT_UTF8 } from '../../shared/save/json'
import { MAX_FILE_MB } from '../../shared/save/limits'

export function readBytes(path: string, maxMb = MAX_FILE_MB): Buffer {
  const stats = statSync(path)
  if (stats.isDirectory()) throw new Refusal('It is a folder.')
  if (!stats.isFile()) throw new Refusal('It is not an ordinary file.')
  if (stats.size > maxMb * 2 ** 20) throw new Refusal(`It is larger than the limit of ${maxMb} MB.`)
  return readFileSync(path)
}

export function readText(path: string, maxMb?: number): string {
  const bytes = readBytes(path, maxMb)
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes)
  } catch {
    throw new Refusal(NOT_UTF8)
  }
}
