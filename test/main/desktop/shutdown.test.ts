import { existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { writeGame } from '../../../src/shared/save/write-game'
import { bucketGame, mergeGame } from '../../support/games'
import { emitCancellable } from '../support/fake-electron'
import { gamePath, scratchFolder } from '../support/scratch'
import { loadMain, type Main, startMain, until } from '../support/start-main'

const [earlier, latest] = [mergeGame(5), mergeGame(8)]
const storedText = ({ root }: Main) => readFileSync(gamePath(root, latest), 'utf8')

describe('the page’s last moves are stored before the app ends', () => {
  it.each<[NodeJS.Platform, string, (main: Main) => unknown]>([
    ['darwin', 'Quit', (main) => main.click('quit')],
    ['win32', 'closing the window', ({ windows }) => windows[0]!.close()],
    ['linux', 'a closed terminal', ({ signals }) => signals.emit('SIGHUP')],
    ['win32', 'a forced logout', ({ windows }) => windows[0]!.emit('session-end')],
    ['darwin', 'shutting down', (main) => expect(emitCancellable(main.powerMonitor, 'shutdown')).toBe(true)],
    ['linux', 'shutting down', (main) => main.powerMonitor.emit('shutdown')],
  ])('on %s by %s', async (platform, _, end) => {
    const main = await startMain(platform, earlier)
    main.holdBack(latest)
    end(main)
    await main.hasQuit()
    expect(storedText(main)).toBe(writeGame(latest))
    expect(JSON.parse(readFileSync(join(main.root, 'desk.json'), 'utf8')).window).toMatchObject({ x: 10, width: 500 })
  })
})

it.each<[NodeJS.Platform, string, (main: Main) => unknown]>([
  ['win32', 'a logout', ({ windows }) => emitCancellable(windows[0]!, 'query-session-end')],
  ['win32', 'a forced shutdown', ({ windows }) => windows[0]!.emit('session-end')],
  ['linux', 'a logout that skips before-quit', ({ app }) => app.emit('quit')],
])('on %s, %s finds all that main has on the disk as its event returns', async (platform, _, end) => {
  const main = await startMain(platform, earlier)
  // By now the earlier game is being written.
  await new Promise(setImmediate)
  main.send(latest)
  end(main)
  expect(storedText(main)).toBe(writeGame(latest))
  expect(JSON.parse(readFileSync(join(main.root, 'desk.json'), 'utf8')).current).toEqual({ 1024: latest.id })
  main.signals.emit('SIGTERM')
  await main.hasQuit()
  expect([storedText(main), readdirSync(join(main.root, 'games')).length]).toEqual([writeGame(latest), 1])
})

it('a logout on Windows is not held up, and the app stays open in case another program cancels it', async () => {
  const main = await startMain('win32', earlier)
  main.holdBack(latest)
  expect(emitCancellable(main.windows[0]!, 'query-session-end')).toBe(false)
  await until(() => expect(storedText(main)).toBe(writeGame(latest)))
  expect(main.state.hasQuit).toBe(false)
})

it.each(['suspend', 'lock-screen'])('%s pauses and stores the game', async (event) => {
  const main = await startMain('win32', earlier)
  main.holdBack(latest)
  main.powerMonitor.emit(event)
  await until(() => expect(storedText(main)).toBe(writeGame(latest)))
  expect(main.state.hasQuit).toBe(false)
})

it('on macOS the app outlives its window, and the Dock brings the game back', async () => {
  const main = await startMain('darwin', earlier)
  main.holdBack(latest)
  main.windows[0]!.close()
  main.windows[0]!.close()
  await until(() => expect(main.windows).toEqual([]))
  expect([storedText(main), main.state.hasQuit]).toEqual([writeGame(latest), false])
  main.app.emit('activate')
  expect(main.windows[0]!.options).toMatchObject({ x: 10, y: 20, width: 500, height: 600 })
  expect((await main.bootPage()).game).toEqual(latest)
})

it('Saves are finished before a Quit that follows them', async () => {
  const main = await startMain('linux', earlier)
  const filePath = join(scratchFolder(), 'last.tilefall')
  main.dialog.showSaveDialog.mockResolvedValue({ canceled: false, filePath })
  main.click('save')
  await until(() => expect(main.notices()).toHaveLength(1))
  main.holdBack(latest)
  const { messages } = main.windows[0]!
  let savesAtExit = 0
  main.windows[0]!.on('closed', () => (savesAtExit = messages.filter(({ type }) => type === 'notice').length))
  for (const id of ['save', 'save', 'save', 'quit']) main.click(id)
  await main.hasQuit()
  expect([savesAtExit, readFileSync(filePath, 'utf8')]).toEqual([4, writeGame(latest)])
})

it('a Save dialog that nobody answers does not hold up a logout', async () => {
  const main = await startMain('linux', earlier)
  main.dialog.showSaveDialog.mockReturnValue(new Promise(() => {}))
  main.holdBack(latest)
  main.click('save')
  main.signals.emit('SIGTERM')
  await main.hasQuit()
  expect(storedText(main)).toBe(writeGame(latest))
})

it('a second launch quits without a window, and leaves the data folder alone', async () => {
  const main = await loadMain('linux', scratchFolder(), false)
  main.state.becomeReady()
  await main.hasQuit()
  expect([main.windows, readdirSync(main.root)]).toEqual([[], []])
})

it('a data folder that takes no lock file and no other still lets the app open, and is told of once', async () => {
  const blocked = join(scratchFolder(), 'a file')
  writeFileSync(blocked, '')
  const main = await loadMain('linux', join(blocked, 'data'), false)
  await main.becomeReady()
  await main.bootPage()
  await until(() => expect(main.notices()).toEqual([expect.stringMatching(/^Your game cannot be stored/)]))
})

describe('with no room for the lock’s socket', () => {
  function fullDisk(lockHolder: number): string {
    const root = scratchFolder()
    symlinkSync(`host-${lockHolder}`, join(root, 'SingletonLock'))
    vi.stubEnv('TMPDIR', join(root, 'gone'))
    onTestFinished(() => void vi.unstubAllEnvs())
    return root
  }

  it.skipIf(process.platform === 'win32')('a first launch opens', async () => {
    const main = await loadMain('linux', fullDisk(process.pid), false)
    await main.becomeReady()
    expect(main.windows).toHaveLength(1)
  })

  it.skipIf(process.platform === 'win32')('a second launch still quits', async () => {
    const main = await loadMain('linux', fullDisk(process.pid + 1), false)
    await main.hasQuit()
    expect(main.windows).toEqual([])
  })
})

it('quitting asks first when progress in Learn could not be stored', async () => {
  const main = await startMain('linux', latest)
  writeFileSync(join(main.root, 'learn'), '')
  main.request('changeLearn', { type: 'lesson', id: 'sliding' })
  main.dialog.showMessageBox.mockResolvedValue({ response: 0 })
  main.click('quit')
  await main.hasQuit()
  expect(main.dialog.showMessageBox.mock.calls).toMatchObject([[{}, { message: expect.stringContaining('Learn') }]])
})

describe('quitting while the disk refuses', () => {
  const [SAVE, QUIT_ANYWAY, CANCEL] = [0, 1, 2]
  const falling = bucketGame(2)

  async function inTrouble(response: number) {
    const root = scratchFolder()
    writeFileSync(join(root, 'games'), '')
    const main = await startMain('linux', latest, root)
    main.dialog.showMessageBox.mockResolvedValue({ response })
    const copies = [join(root, 'a.tilefall'), join(root, 'b.tilefall')]
    for (const filePath of copies) main.dialog.showSaveDialog.mockResolvedValueOnce({ canceled: false, filePath })
    return { main, copies }
  }

  it('offers to save every game that is not stored', async () => {
    const { main, copies } = await inTrouble(SAVE)
    main.send(falling)
    main.click('quit')
    await main.hasQuit()
    expect(copies.map((path) => readFileSync(path, 'utf8'))).toEqual([writeGame(latest), writeGame(falling)])
  })

  it('holds up a logout on Windows, to offer the same', async () => {
    const { main, copies } = await inTrouble(SAVE)
    expect(emitCancellable(main.windows[0]!, 'query-session-end')).toBe(true)
    await main.hasQuit()
    expect(readFileSync(copies[0]!, 'utf8')).toBe(writeGame(latest))
  })

  it('can be cancelled, and then done anyway', async () => {
    const { main, copies } = await inTrouble(CANCEL)
    main.click('quit')
    await until(() => expect(main.dialog.showMessageBox).toHaveResolved())
    expect(main.state.hasQuit).toBe(false)
    main.dialog.showMessageBox.mockResolvedValue({ response: QUIT_ANYWAY })
    main.click('quit')
    await main.hasQuit()
    expect(existsSync(copies[0]!)).toBe(false)
  })

  it('asks nothing once the player has saved a copy', async () => {
    const { main } = await inTrouble(CANCEL)
    main.click('saveAs')
    await until(() => expect(main.notices()).toContain('Saved as “a.tilefall”.'))
    expect(emitCancellable(main.windows[0]!, 'query-session-end')).toBe(false)
    main.click('quit')
    await main.hasQuit()
    expect(main.dialog.showMessageBox).not.toHaveBeenCalled()
  })
})
