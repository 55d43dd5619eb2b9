import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { type FileHandle, open } from 'node:fs/promises'
import { join } from 'node:path'
import { afterEach, beforeEach, expect, it, vi } from 'vitest'
import { Writer, type WriterReport } from '../../../src/main/disk/writer'
import { pretendToBe } from '../support/platform'
import { scratchFolder } from '../support/scratch'

beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] }))
afterEach(() => void vi.useRealTimers())

function setUp(platform: NodeJS.Platform = 'linux') {
  pretendToBe(platform)
  const folder = scratchFolder()
  const reports: WriterReport[] = []
  const writer = new Writer((report) => reports.push(report))
  const asked: string[] = []
  const path = (name: string) => join(folder, name)
  /** Settles when that very text has been written. */
  const write = (name: string, text: string, priority?: 'last' | 'idle') =>
    new Promise<void>((onDone) => writer.queue(path(name), { text: () => (asked.push(text), text), priority, onDone }))
  return { writer, reports, asked, path, write, read: (name: string) => readFileSync(path(name), 'utf8') }
}

it.each([
  ['linux', 50],
  ['darwin', 125],
] as const)('on %s writes at once, then at most every %i ms, and only the latest', async (platform, ms) => {
  const { writer, asked, write, read } = setUp(platform)
  await write('game', '1')
  await writer.flush()
  void write('game', '2')
  const last = write('game', '3')
  vi.advanceTimersByTime(ms - 1)
  expect(vi.getTimerCount()).toBe(1)
  vi.advanceTimersByTime(1)
  await last
  expect([asked, read('game')]).toEqual([['1', '3'], '3'])
})

it('on macOS, where a sync flushes the whole drive, syncs the file and not its folder', async () => {
  const { write } = setUp('darwin')
  const handle = await open(import.meta.filename)
  await handle.close()
  const sync = vi.spyOn(Object.getPrototypeOf(handle) as FileHandle, 'sync')
  await write('game', '1')
  expect(sync).toHaveBeenCalledOnce()
  sync.mockRestore()
})

it('when told to flush at once, still spares a damaged file and one whose job is called off', async () => {
  const { writer, path, write, read } = setUp()
  for (const name of ['damaged', 'changed', 'deleted']) writeFileSync(path(name), 'old')
  writer.moveAside(path('damaged'), path('aside'))
  void write('damaged', 'new')
  void write('game', 'new')
  writer.queue(path('changed'), { text: () => 'new', mayGoAhead: () => false })
  writer.queue(path('deleted'), { text: null })
  writer.flushNow()
  expect([...['damaged', 'changed', 'game'].map(read), existsSync(path('deleted'))]).toEqual([
    'old',
    'old',
    'new',
    false,
  ])
  await writer.flush()
})

it('leaves no timer running once all is written', async () => {
  const { writer, write } = setUp()
  void write('game', '1')
  await writer.flush()
  vi.advanceTimersByTime(100)
  expect(vi.getTimerCount()).toBe(0)
})

it('flushes what came while it was writing', async () => {
  const { writer, write, read } = setUp()
  void write('game', '1')
  await Promise.resolve()
  void write('game', '2')
  await writer.flush()
  expect(read('game')).toBe('2')
})

it('writes a game before the file that names it, whatever the order of asking', async () => {
  const { writer, asked, write } = setUp()
  void write('desk', 'names none', 'last')
  void write('game', 'begun')
  void write('desk', 'names it', 'last')
  void write('game', 'played')
  await writer.flush()
  expect(asked).toEqual(['played', 'names it'])
})

it('lets a move go ahead of bulk work that is under way', async () => {
  const { writer, asked, write } = setUp()
  void write('a', 'bulk 1', 'idle').then(() => write('game', 'move'))
  for (const number of [2, 3]) void write(`${number}`, `bulk ${number}`, 'idle')
  await writer.flush()
  expect(asked).toEqual(['bulk 1', 'move', 'bulk 2', 'bulk 3'])
})

it('tells of trouble once, writes other files meanwhile, and recovers by itself', async () => {
  const { writer, reports, path, write, read } = setUp()
  writeFileSync(path('games'), 'in the folder’s place')
  const stuck = write('games/one', 'kept')
  await writer.flush()
  const other = write('settings', 'written')
  vi.advanceTimersByTime(100)
  await other
  await writer.flush()
  expect(writer.failure).toMatchObject({ code: 'EEXIST' })
  expect(reports).toMatchObject([{ type: 'writeFailed' }])

  rmSync(path('games'))
  vi.advanceTimersByTime(2100)
  await stuck
  await writer.flush()
  expect([read('games/one'), writer.failure]).toEqual(['kept', undefined])
  expect(reports.slice(1)).toEqual([{ type: 'writeRecovered' }])
})

it('does not write in a damaged file’s place until it has been moved aside', async () => {
  const { writer, path, write, read } = setUp()
  writeFileSync(path('game'), 'damaged')
  writeFileSync(path('blocked'), '')
  writer.moveAside(path('game'), path('blocked/aside'))
  void write('game', 'new')
  await writer.flush()
  expect(read('game')).toBe('damaged')

  writer.moveAside(path('game'), path('aside'))
  await writer.flush()
  expect([read('aside'), read('game'), existsSync(path('blocked/aside'))]).toEqual(['damaged', 'new', false])
})
