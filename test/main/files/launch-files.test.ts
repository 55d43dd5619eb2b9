import { resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect, it, onTestFinished, vi } from 'vitest'
import { findLaunchFiles } from '../../../src/main/files/launch-files'

const path = resolve('my game.tilefall')

it.each([
  [['tilefall'], false, []],
  [['tilefall', '-psn_0_1234'], false, []],
  [['tilefall', '--no-sandbox', 'my game.tilefall'], false, [path]],
  [['tilefall', pathToFileURL(path).href], false, [path]],
  [['tilefall', 'file:///100%'], false, [resolve('file:///100%')]],
  [['tilefall', 'a', '--x', '', 'b'], false, [resolve('a'), resolve('b')]],
  [['electron', '.'], true, []],
  [['electron', '--inspect', '.', path], true, [path]],
])('finds the files in %j', (argv, runsFromFolder, files) => {
  expect(findLaunchFiles(argv, runsFromFolder)).toEqual(files)
})

it('the portable exe looks for a relative path in its own folder', () => {
  vi.stubEnv('PORTABLE_EXECUTABLE_DIR', resolve('/stick'))
  onTestFinished(() => void vi.unstubAllEnvs())
  expect(findLaunchFiles(['tilefall', 'a.tilefall', path], false)).toEqual([resolve('/stick/a.tilefall'), path])
})
