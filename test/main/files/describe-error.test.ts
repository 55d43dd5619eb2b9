import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { describeError } from '../../../src/main/files/describe-error'
import { pretendToBe } from '../support/platform'
import { scratchFolder } from '../support/scratch'

const NOT_ALLOWED = 'The file or its folder is read-only.'

it.each<[NodeJS.Platform, string, string, (path: string) => void, string]>([
  ['win32', 'rename', 'a held file', (path) => writeFileSync(path, ''), 'Another program is using it.'],
  ['win32', 'rename', 'a read-only file', (path) => writeFileSync(path, '', { mode: 0o444 }), NOT_ALLOWED],
  ['win32', 'rename', 'a folder', (path) => mkdirSync(path), 'A folder has that name.'],
  ['win32', 'open', 'a new file', () => {}, NOT_ALLOWED],
  ['linux', 'rename', 'any file', (path) => writeFileSync(path, ''), NOT_ALLOWED],
])('on %s, EPERM from %s on %s is put in its right words', (platform, syscall, _, make, cause) => {
  const dest = join(scratchFolder(), 'game')
  make(dest)
  pretendToBe(platform)
  expect(describeError(Object.assign(new Error('refused'), { code: 'EPERM', syscall, dest }), 'write')).toBe(cause)
})
