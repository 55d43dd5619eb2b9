import { join } from 'node:path'
import { describe, expect, it, vi } from 'vitest'
import { menuTemplate } from '../../../src/main/desktop/menu-template'
import { COMMANDS } from '../../../src/shared/ipc/commands'
import { dealt, playedOn, mergeGame } from '../../support/games'
import { matchRules } from '../../support/matches'
import { emitCancellable } from '../support/fake-electron'
import { openStore, scratchFolder } from '../support/scratch'
import { startMain, STATUS, until } from '../support/start-main'

describe.each(['darwin', 'win32', 'linux'] as const)('on %s', (platform) => {
  it('the menu has every command once, and no shortcut twice', async () => {
    const { all } = (await startMain(platform)).state.menu!
    const ids = all.flatMap(({ id, submenu }) => (id && !submenu ? id : []))
    expect(ids.toSorted()).toEqual(Object.keys(COMMANDS).toSorted())
    const shortcuts = all.flatMap(({ accelerator }) => accelerator?.replace('CmdOrCtrl', 'Cmd') ?? [])
    expect(shortcuts).toEqual([...new Set(shortcuts)])
  })

  it('the menu is laid out as that system’s are', async () => {
    const menu = (await startMain(platform)).state.menu!
    const isMac = platform === 'darwin'
    expect(menu.items[0]!.label).toBe(isMac ? 'Tilefall' : '&File')
    expect(menu.items[0]!.submenu!.items.at(-1)!.id).toBe('quit')
    expect(menu.getMenuItemById('redo')!.accelerator).toBe(isMac ? 'Cmd+Shift+Z' : 'CmdOrCtrl+Y')
    // On macOS a text field has no Cut or Select All unless the menu does.
    const roles = menu.all.flatMap(({ role }) => role ?? []).join(' ')
    expect(roles).toBe(
      isMac ? 'services hide hideOthers unhide close cut selectAll windowMenu minimize zoom front help' : 'help',
    )
    expect(menu.all.filter(({ label, type }) => !label && type !== 'separator')).toEqual([])
  })
})

it('every item is safe with no window open', async () => {
  const main = await startMain('darwin', mergeGame(5))
  main.send(mergeGame(3, { seed: 2 }))
  main.dialog.showSaveDialog.mockResolvedValueOnce({ canceled: false, filePath: join(main.root, 'a.tilefall') })
  main.click('save')
  await until(() => expect(main.state.menu!.getMenuItemById('recentFiles')!.enabled).toBe(true))
  await until(() => expect(main.state.menu!.getMenuItemById('recentGames')!.enabled).toBe(true))

  const items = main.state.menu!.all.filter(({ click, id }) => click && id !== 'quit')
  expect(items).toHaveLength(Object.keys(COMMANDS).length - 1 + 3)
  for (const { click, label } of items) {
    main.windows[0]?.destroy()
    expect(main.state.menu!.getMenuItemById('hint')!.enabled).toBe(false)
    click!()
    // A rejection that nobody handles would fail the run.
    if (label !== 'Clear This List') await until(() => expect(main.windows, label).toHaveLength(1))
    // Lets any dialog close, as the menu does nothing else while one shows.
    await new Promise(setImmediate)
  }
  main.windows[0]!.destroy()
  main.click('quit')
  await main.hasQuit()
})

it('a command chosen with no window open reaches the new window’s page', async () => {
  const main = await startMain('darwin', mergeGame(5))
  main.windows[0]!.destroy()
  main.click('newGame')
  expect(main.windows[0]!.messages).toEqual([])
  await main.bootPage()
  expect(main.windows[0]!.messages).toEqual([{ type: 'command', command: 'newGame' }])
})

it('Copy goes to a text field that has the focus', async () => {
  const main = await startMain('win32')
  main.request('showStatus', { ...STATUS, mode: '1024', typing: true })
  const key = { type: 'keyDown', control: true, key: 'c' }
  expect(emitCancellable(main.windows[0]!.webContents, 'before-input-event', key)).toBe(false)
  main.click('copy')
  expect(main.windows[0]!.webContents.copy).toHaveBeenCalledOnce()
  expect(main.windows[0]!.messages).toEqual([])
})

it.each([
  ['win32', { key: 'c', code: 'KeyC' }, true],
  ['linux', { key: 'c', code: 'KeyI' }, true],
  ['linux', { key: 'с', code: 'KeyC' }, true],
  ['linux', { key: 'j', code: 'KeyC' }, false],
  ['linux', { key: 'C', code: 'KeyC', shift: true }, false],
  ['darwin', { key: 'c', code: 'KeyC' }, false],
] as const)('on %s, Ctrl with %j is taken for Copy Position: %s', async (platform, key, isTaken) => {
  const [window] = (await startMain(platform, mergeGame(1))).windows
  expect(emitCancellable(window!.webContents, 'before-input-event', { type: 'keyDown', control: true, ...key })).toBe(
    isTaken,
  )
  expect(window!.messages).toEqual(isTaken ? [{ type: 'command', command: 'copy' }] : [])
})

it('an ampersand in a recent file’s name is shown as itself', () => {
  const template = menuTemplate({ recentFiles: ['C:\\R&D\\a.tilefall'], recentGames: [] }, {} as never, false)
  expect(JSON.stringify(template)).toContain('R&&D')
})

it('names recent games only once the page has its game, since start-up must not wait for Intl', async () => {
  const root = scratchFolder()
  const playedAt = new Date(2026, 2, 1, 9, 5).toISOString()
  await (await openStore(root)).keep({ ...mergeGame(30), playedAt }, mergeGame(3, { seed: 2 }))
  const intl = vi.spyOn(Intl.NumberFormat, 'supportedLocalesOf')
  const main = await startMain('linux', undefined, root)
  expect(intl).not.toHaveBeenCalled()
  const labels = () => main.state.menu!.getMenuItemById('recentGames')!.submenu!.items.map(({ label }) => label)
  await until(() => expect(labels()).toEqual([`1024 · ${mergeGame(30).position.score} points · 1 Mar 09:05`]))
  expect(intl).toHaveBeenCalled()
  intl.mockRestore()
})

it.each([
  ['linux', ['&File', '&Edit', '&Game', '&More']],
  ['darwin', ['Tilefall', '&File', '&Edit', '&Game', '&Coach', '&Learn', '&View', 'Window', '&Help']],
] as const)('on %s a narrow window has the menus %j, and still every command', async (platform, labels) => {
  const { windows, state } = await startMain(platform)
  const ids = () => state.menu!.all.flatMap(({ id }) => id ?? [])
  const inWideWindow = ids()
  windows[0]!.getBounds.mockReturnValue({ x: 0, y: 0, width: 360, height: 510 })
  windows[0]!.emit('resize')
  expect([state.menu!.items.map(({ label }) => label), ids()]).toEqual([labels, inWideWindow])
})
it('Recent Games shows a match’s rounds, and not points', async () => {
  const lost = playedOn(dealt('versus', matchRules({ firstTo: 1 })), [200, ...Array(30).fill('x'), 5])
  const main = await startMain('linux', lost)
  main.send(dealt('versus', matchRules(), { seed: 2 }))
  const labels = () => main.state.menu!.getMenuItemById('recentGames')!.submenu!.items.map(({ label }) => label)
  await until(() => expect(labels()).toEqual([expect.stringContaining(' · 0–1 · ')]))
})
