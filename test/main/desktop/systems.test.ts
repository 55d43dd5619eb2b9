// What main does differently from one system to the next.

import { readFileSync, writeFileSync } from 'node:fs'
import { homedir } from 'node:os'
import { join } from 'node:path'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import type { Boot } from '../../../src/shared/ipc'
import { mergeGame } from '../../support/games'
import { scratchFolder } from '../support/scratch'
import { loadMain, startMain, STATUS, until } from '../support/start-main'

const APP_ID = /^appId: (\S+)/m.exec(readFileSync('electron-builder.yml', 'utf8'))![1]

describe.each(['darwin', 'win32', 'linux'] as const)('on %s', (platform) => {
  it('only Windows is given the installer’s id, and only Linux has audio and the network in main', async () => {
    const { app } = await startMain(platform)
    expect(app.setAppUserModelId.mock.calls).toEqual(platform === 'win32' ? [[APP_ID]] : [])
    const switches = app.commandLine.appendSwitch.mock.calls.map(([name]) => name)
    expect(switches).toEqual(['js-flags', ...(platform === 'linux' ? ['disable-features', 'enable-features'] : [])])
  })

  it('clearing the recent files clears the system’s list only where that list is ours alone', async () => {
    const root = scratchFolder()
    writeFileSync(join(root, 'desk.json'), JSON.stringify({ recentFiles: [join(root, 'a.tilefall')] }))
    const { app, state } = await startMain(platform, undefined, root)
    state.menu!.getMenuItemById('recentFiles')!.submenu!.items.at(-1)!.click!()
    expect(state.menu!.getMenuItemById('recentFiles')!.enabled).toBe(false)
    expect(app.clearRecentDocuments).toHaveBeenCalledTimes(platform === 'darwin' ? 1 : 0)
  })

  it('help and restart have keys that are no media keys there', async () => {
    const { state, request } = await startMain(platform)
    const { settings } = (await request('boot')) as Boot
    expect([state.menu!.getMenuItemById('help')!.accelerator, settings.bucketKeys.restart]).toEqual(
      platform === 'darwin' ? ['Cmd+Shift+H', ['Backspace', 'F4']] : ['F1', ['F4']],
    )
  })
})

it('on macOS, stored keys stay as they are', async () => {
  const root = scratchFolder()
  writeFileSync(join(root, 'settings.json'), JSON.stringify({ bucketKeys: { restart: ['F4'], hold: ['Backspace'] } }))
  const { settings } = (await (await startMain('darwin', undefined, root)).request('boot')) as Boot
  expect(settings.bucketKeys).toMatchObject({ restart: ['F4'], hold: ['Backspace'] })
})

it('on macOS a dialog has the Edit menu’s keys for as long as it shows, and the game has none', async () => {
  const main = await startMain('darwin', mergeGame(5))
  const canRedo = () => main.state.menu!.getMenuItemById('redo')!.enabled
  const commands = () => main.windows[0]!.messages.filter(({ type }) => type === 'command' || type === 'pasted')
  let cancel = () => {}
  main.dialog.showSaveDialog.mockReturnValue(
    new Promise((resolve) => (cancel = () => resolve({ canceled: true, filePath: '' }))),
  )
  main.click('saveAs')
  await until(() => expect(canRedo()).toBe(true))
  for (const id of ['copy', 'paste', 'undo', 'redo', 'newGame']) main.click(id)
  expect(main.Menu.sendActionToFirstResponder.mock.calls.flat()).toEqual(['copy:', 'paste:', 'undo:', 'redo:'])

  cancel()
  await until(() => expect(canRedo()).toBe(false))
  main.click('undo')
  expect(commands()).toEqual([{ type: 'command', command: 'undo' }])
})

it('the page is spared throttling for as long as autoplay lasts', async () => {
  const main = await startMain('linux')
  const throttled = [false, true, true, false].map((autoplaying) => {
    main.request('showStatus', { ...STATUS, mode: '1024', typing: false, autoplaying })
    return main.windows[0]!.webContents.backgroundThrottling
  })
  expect(throttled).toEqual([true, false, false, true])
})

it('the screen is kept awake until five minutes after a gamepad was last used', async () => {
  const { request, powerSaveBlocker } = await startMain('linux')
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
  onTestFinished(() => void vi.useRealTimers())
  const callsAfter = (minutes: number) => {
    request('padUsed')
    vi.advanceTimersByTime(minutes * 60_000)
    return [powerSaveBlocker.start.mock.calls.length, powerSaveBlocker.stop.mock.calls.length]
  }
  expect([4, 4, 5, 1].map(callsAfter)).toEqual([
    [1, 0],
    [1, 0],
    [1, 1],
    [2, 1],
  ])
  expect(powerSaveBlocker.start).toHaveBeenCalledWith('prevent-display-sleep')
})

it('numbers follow the system’s region, whichever language is chosen', async () => {
  const root = scratchFolder()
  writeFileSync(join(root, 'settings.json'), JSON.stringify({ language: 'ja' }))
  const main = await loadMain('win32', root)
  main.app.getSystemLocale.mockReturnValue('fi-FI')
  await main.becomeReady()
  expect((await main.bootPage()).translation).toMatchObject({ language: 'ja', locale: expect.stringMatching(/^fi-FI/) })
})

it('without a Documents folder, Save and Open start in the home folder', async () => {
  const main = await startMain('win32', mergeGame(5))
  main.app.getPath.mockImplementation(() => {
    throw new Error("Failed to get 'documents' path")
  })
  const { showSaveDialog, showOpenDialog } = main.dialog
  main.click('save')
  main.click('open')
  await until(() => expect(showOpenDialog).toHaveBeenCalled())
  expect([showSaveDialog.mock.calls, showOpenDialog.mock.calls]).toMatchObject([
    [[{}, { defaultPath: join(homedir(), '1024.tilefall') }]],
    [[{}, { defaultPath: homedir() }]],
  ])
})

it.each(['save', 'open', 'paste'])('a %s that fails unexpectedly says why', async (command) => {
  const main = await startMain('linux', mergeGame(5))
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {})
  onTestFinished(() => logged.mockRestore())
  for (const call of [main.dialog.showSaveDialog, main.dialog.showOpenDialog, vi.spyOn(main.clipboard, 'readText')])
    call.mockRejectedValue(new Error('No portal'))
  main.click(command)
  await until(() => expect(main.notices()).toEqual(['That did not work: No portal']))
})
