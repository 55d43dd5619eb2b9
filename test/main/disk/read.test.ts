import { truncateSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { describeError } from '../../../src/main/files/describe-error'
import { readText } from '../../../src/main/disk/read'
import { scratchFolder } from '../support/scratch'

function fileWith(content: string | Buffer): string {
  const path = join(scratchFolder(), 'игра 游戏')
  writeFileSync(path, content)
  return path
}

it('drops a byte-order mark', () => {
  expect(readText(fileWith('\uFEFF{"é": 1}'))).toBe('{"é": 1}')
})

it.each(['utf16le', 'latin1'] as const)('refuses %s', (encoding) => {
  expect(() => readText(fileWith(Buffer.from('\uFEFF{"é": 1}', encoding)))).toThrow('It is not UTF-8 text.')
})

it('refuses a folder', () => {
  expect(() => readText(scratchFolder())).toThrow('It is a folder.')
})

it('reads 16 MB and no more', () => {
  const path = fileWith('')
  truncateSync(path, 16 * 2 ** 20)
  expect(readText(path)).toHaveLength(16 * 2 ** 20)
  truncateSync(path, 16 * 2 ** 20 + 1)
  expect(() => readText(path)).toThrow('It is larger than the limit of 16 MB.')
})

it.each([
  ['ENOSPC', 'write', 'The disk is full.'],
  ['EROFS', 'write', 'The file or its folder is read-only.'],
  ['EACCES', 'write', 'The file or its folder is read-only.'],
  ['EPERM', 'read', 'You do not have permission to read it.'],
  ['ENOENT', 'write', 'Its folder has gone.'],
  ['ENOENT', 'read', 'It is no longer there.'],
  ['EBUSY', 'read', 'Another program is using it.'],
] as const)('puts %s on a %s into a player’s words', (code, doing, words) => {
  expect(describeError(Object.assign(new Error(`${code}: open '/secret/path'`), { code }), doing)).toBe(words)
})
