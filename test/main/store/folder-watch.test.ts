import { EventEmitter } from 'node:events'
import { expect, it, onTestFinished, vi } from 'vitest'
import { openStore, scratchFolder } from '../support/scratch'

it('watches the folder by its long name, and stops when Windows reports without end that it was removed', async () => {
  const watcher = Object.assign(new EventEmitter(), { close: vi.fn() })
  const watch = vi.fn((_path: string, _options: object, _listener: (event: string, file: string) => void) => watcher)
  vi.resetModules()
  vi.doMock('node:fs', () => ({ watch, realpathSync: { native: (path: string) => `${path} in full` } }))
  const { FolderWatch } = await import('../../../src/main/store/folder-watch')
  vi.doUnmock('node:fs')
  const folderWatch = new FolderWatch((await openStore(scratchFolder())).store, () => {})
  onTestFinished(() => folderWatch.stop())
  await folderWatch.look()
  const [folder, , tell] = watch.mock.calls[0]!
  expect(folder).toMatch(/ in full$/)
  tell('rename', 'other.tilefall')
  expect(watcher.close).not.toHaveBeenCalled()
  tell('rename', folder)
  expect(watcher.close).toHaveBeenCalledOnce()
})
