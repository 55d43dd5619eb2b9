import { resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect, it, onTestFinished, vi } from 'vitest'
import { launchFileOf } from '../../src/main/files/launch-file'

const path = resolve('my game.tilefall')

it.each([
  [['tilefall'], false, undefined],
  [['tilefall', '-psn_0_1234'], false, undefined],
  [['tilefall', '--no-sandbox', 'my game.tilefall'], false, path],
  [['tilefall', pathToFileURL(path).href], false, path],
  [['tilefall', 'file:///100%'], false, resolve('file:///100%')],
  [['electron', '.'], true, undefined],
  [['electron', '--inspect', '.', path], true, path],
])('finds the file in %j', (argv, runsFromFolder, file) => {
  expect(launchFileOf(argv, runsFromFolder)).toBe(file)
})

it('the portable exe looks for a relative path in its own folder', () => {
  vi.stubEnv('PORTABLE_EXECUTABLE_DIR', resolve('/stick'))
  onTestFinished(() => void vi.unstubAllEnvs())
  expect(['a.tilefall', path].map((file) => launchFileOf(['tilefall', file], false))).toEqual([
    resolve('/stick/a.tilefall'),
    path,
  ])
})
