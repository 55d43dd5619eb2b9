import { existsSync, mkdirSync, readFileSync, rmSync, symlinkSync, utimesSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it, vi } from 'vitest'
import type { ListedGame } from '../../../src/shared/records/summary'
import type { Game } from '../../../src/shared/save/game'
import { writeGame } from '../../../src/shared/save/write-game'
import { errorCode } from '../../../src/main/disk/read'
import { draftPath } from '../../../src/main/disk/write-atomically'
import { bucketGame, mergeGame } from '../../support/games'
import { emitCancellable } from '../support/fake-electron'
import { openStore, scratchFolder } from '../support/scratch'
import { loadMain, type Main, startMain, STATUS, until } from '../support/start-main'

const game = mergeGame(5)
const read = (path: string) => readFileSync(path, 'utf8')

function answerSaveWith(main: Main, ...paths: string[]): void {
  for (const filePath of paths) main.dialog.showSaveDialog.mockResolvedValueOnce({ canceled: false, filePath })
}

const hasSaved = (main: Main, times: number) =>
  until(() => expect(main.notices().filter((text) => text.startsWith('Saved'))).toHaveLength(times))

describe('a file that macOS announces', () => {
  it('before the app is ready wins over the resumed game', async () => {
    const root = scratchFolder()
    await (await openStore(root)).keep(mergeGame(30, { seed: 2 }), game, bucketGame(9, { seed: 3 }))
    const path = join(root, 'given.tilefall')
    writeFileSync(path, writeGame(bucketGame(2)))
    const main = await loadMain('darwin', root)
    expect(emitCancellable(main.app, 'open-file', path)).toBe(true)
    expect(main.windows).toEqual([])
    await main.becomeReady()
    await until(() => expect(main.app.addRecentDocument).toHaveBeenCalledWith(path))
    expect(await main.bootPage()).toMatchObject({
      mode: 'bucket',
      bests: { '1024': mergeGame(30, { seed: 2 }).result, marathon: bucketGame(9, { seed: 3 }).result },
      game: { position: bucketGame(2).position },
    })
  })

  it('with no window open gets one, even to be refused in', async () => {
    const main = await startMain('darwin', game)
    main.windows[0]!.destroy()
    emitCancellable(main.app, 'open-file', join(main.root, 'gone.tilefall'))
    await until(() => expect(main.windows).toHaveLength(1))
    expect((await main.bootPage()).game).toEqual(game)
    await until(() => expect(main.notices()).toEqual(['“gone.tilefall” cannot be opened. It is no longer there.']))
  })
})

function saveIn(folder: string, name: string, saved: Game): string {
  const path = join(folder, `${name}.tilefall`)
  writeFileSync(path, writeGame(saved))
  return path
}

const launchAgainWith = (main: Main, ...files: string[]) => main.app.emit('second-instance', {}, [], '', { files })
const gamesShown = (main: Main) =>
  main.windows[0]!.messages.flatMap((message) => (message.type === 'game' ? message.game.id : []))

describe('several files given at launch', () => {
  it('are all taken in, even two of one game, and the last is shown', async () => {
    const main = await loadMain('linux')
    const saved = [mergeGame(9), bucketGame(2), mergeGame(4)]
    const paths = saved.map((each, index) => saveIn(main.root, `save ${index}`, each))
    launchAgainWith(main, ...paths)
    await main.becomeReady()
    await until(() => expect(main.app.addRecentDocument).toHaveBeenCalledTimes(3))
    expect((await main.bootPage()).game!.position).toEqual(mergeGame(4).position)
    const listed = (await main.request('listGames')) as ListedGame[]
    expect(listed.map(({ turns }) => turns).toSorted((a, b) => a - b)).toEqual([2, 4, 9])
  })

  it('name each that cannot be opened, after the others are shown', async () => {
    const main = await startMain('linux', game)
    const other = bucketGame(2)
    launchAgainWith(main, join(main.root, 'a'), join(main.root, 'b'), saveIn(main.root, 'c', other))
    await until(() => expect(main.windows[0]!.messages.at(-1)).toMatchObject({ type: 'notice' }))
    expect([gamesShown(main), main.notices()]).toEqual([
      [other.id],
      ['“a” cannot be opened. It is no longer there. “b” cannot be opened. It is no longer there.'],
    ])
  })
})

it('opens the next file after one has failed unexpectedly', async () => {
  const main = await startMain('linux', game)
  const logged = vi.spyOn(console, 'error').mockImplementationOnce(() => {})
  main.app.addRecentDocument.mockImplementationOnce(() => {
    throw new Error('The desktop is not listening')
  })
  const other = bucketGame(2)
  launchAgainWith(main, saveIn(main.root, 'a', mergeGame(3, { seed: 7 })))
  launchAgainWith(main, saveIn(main.root, 'b', other))
  await until(() => expect(gamesShown(main)).toEqual([other.id]))
  expect(logged).toHaveBeenCalledOnce()
})

it('Open Recent lists a file only while it is there', async () => {
  const main = await startMain('linux', game)
  const [a, b] = [saveIn(main.root, 'a', game), saveIn(main.root, 'b', bucketGame(2))]
  const items = () => main.state.menu!.all.filter(({ label }) => label?.endsWith('.tilefall'))
  const shows = (...paths: string[]) => until(() => expect(items().map(({ label }) => label)).toEqual(paths))
  launchAgainWith(main, a, b)
  await shows(b, a)
  await until(() => expect(main.windows[0]!.title).not.toBe(''))

  rmSync(b)
  items()[0]!.click!()
  await shows(a)

  rmSync(a)
  main.windows[0]!.emit('focus')
  await shows()

  saveIn(main.root, 'a', game)
  main.windows[0]!.emit('focus')
  await shows(a)
})

describe('saving', () => {
  it('acts on the game that a panel shows, and never on the one hidden behind it', async () => {
    const watched = mergeGame(7, { seed: 2 })
    const main = await startMain('linux', watched)
    const [own, other] = [join(main.root, 'own.tilefall'), join(main.root, 'other.tilefall')]
    const show = (shown: object | null) => main.request('showStatus', { ...STATUS, mode: '1024', typing: false, shown })
    answerSaveWith(main, own, other)
    main.send(game)
    main.click('save')
    await hasSaved(main, 1)
    main.send(mergeGame(9))

    show(null)
    const commands = ['save', 'saveAs', 'copy', 'copyGame']
    expect(commands.filter((id) => main.state.menu!.getMenuItemById(id)!.enabled)).toEqual([])
    show({ id: watched.id, mode: '1024' })
    main.click('save')
    await hasSaved(main, 2)
    expect([read(own), read(other)]).toEqual([writeGame(game), writeGame(watched)])
  })

  it('asks again when the extension makes the name that of another file', async () => {
    const main = await startMain('linux', game)
    const path = (name: string) => join(main.root, name)
    writeFileSync(path('taken.tilefall'), 'another game')
    answerSaveWith(main, path('taken'), path('v1.2'))
    main.click('saveAs')
    await hasSaved(main, 1)
    expect([read(path('taken.tilefall')), read(path('v1.2.tilefall'))]).toEqual(['another game', writeGame(game)])

    main.dialog.showMessageBox.mockResolvedValueOnce({ response: 1 })
    answerSaveWith(main, path('taken'))
    main.click('saveAs')
    await hasSaved(main, 2)
    expect(read(path('taken.tilefall'))).toBe(writeGame(game))
  })

  it('asks before it replaces a file that something else has changed', async () => {
    const [SAVE_AS, REPLACE, CANCEL] = [0, 1, 2]
    const main = await startMain('linux', game)
    const [path, elsewhere] = [join(main.root, 'a.tilefall'), join(main.root, 'b.tilefall')]
    answerSaveWith(main, path, elsewhere)
    main.click('save')
    await hasSaved(main, 1)
    utimesSync(path, 1, 1)
    main.click('save')
    await hasSaved(main, 2)
    expect(main.dialog.showMessageBox).not.toHaveBeenCalled()

    writeFileSync(path, 'changed')
    for (const response of [CANCEL, SAVE_AS, REPLACE]) main.dialog.showMessageBox.mockResolvedValueOnce({ response })
    main.click('save')
    main.click('save')
    await hasSaved(main, 3)
    expect([read(path), read(elsewhere)]).toEqual(['changed', writeGame(game)])
    writeFileSync(elsewhere, 'changed')
    main.click('save')
    await hasSaved(main, 4)
    expect([read(elsewhere), main.dialog.showMessageBox.mock.calls.length]).toEqual([writeGame(game), 3])
  })

  it('a copy does not redirect later Saves', async () => {
    const main = await startMain('linux', game)
    const [path, copy] = [join(main.root, 'a.tilefall'), join(main.root, 'copy.tilefall')]
    answerSaveWith(main, path, copy)
    main.click('save')
    await hasSaved(main, 1)
    main.request('saveCopy', game.id)
    await hasSaved(main, 2)
    main.send(mergeGame(9))
    main.click('save')
    await hasSaved(main, 3)
    expect([read(path), read(copy)]).toEqual([writeGame(mergeGame(9)), writeGame(game)])
  })

  it('that was cut off by a kill leaves no draft after the next launch, which looks into no other folder', async () => {
    const [root, documents, desktop] = [scratchFolder(), scratchFolder(), scratchFolder()]
    const { store, keep } = await openStore(root)
    store.state.change({ savingIn: documents, recentFiles: [join(desktop, 'd')] })
    await keep(game)
    const drafts = [join(documents, 'a'), join(root, 'games', 'b'), join(root, 'c')].map(draftPath)
    const others = [join(documents, '.other.tmp'), draftPath(join(desktop, 'd'))]
    for (const path of [...drafts, ...others]) {
      writeFileSync(path, 'half')
      utimesSync(path, 1, 1)
    }
    const main = await startMain('darwin', undefined, root)
    await until(() => expect(drafts.filter(existsSync)).toEqual([]))
    main.click('quit')
    await main.hasQuit()
    expect([others.filter(existsSync), JSON.parse(read(join(root, 'desk.json'))).savingIn]).toEqual([others, null])
  })

  it('twice in quick succession writes twice', async () => {
    const main = await startMain('win32', game)
    const path = join(main.root, 'GAME.TILEFALL')
    answerSaveWith(main, path)
    main.click('save')
    await hasSaved(main, 1)
    main.click('save')
    main.click('save')
    await hasSaved(main, 3)
    await until(() => expect(main.windows[0]!.title).toBe('GAME.TILEFALL – Tilefall'))
  })

  it('opens no second dialog while one is showing, as the menu on macOS would allow', async () => {
    const main = await startMain('darwin', game)
    let answer = (_: { canceled: boolean; filePath: string }) => {}
    main.dialog.showSaveDialog.mockReturnValueOnce(new Promise((resolve) => (answer = resolve)))
    main.click('saveAs')
    await until(() => expect(main.dialog.showSaveDialog).toHaveBeenCalled())
    main.click('open')
    answer({ canceled: false, filePath: join(main.root, 'a.tilefall') })
    await hasSaved(main, 1)
    main.click('save')
    await hasSaved(main, 2)
    expect(main.dialog.showOpenDialog).not.toHaveBeenCalled()
  })

  it('does not write to a file that another game has since been saved to by another name', async ({ skip }) => {
    const main = await startMain('linux', game)
    const [folder, alias] = [join(main.root, 'saves'), join(main.root, 'alias')]
    mkdirSync(folder)
    try {
      symlinkSync(folder, alias, 'junction')
    } catch (error) {
      skip(errorCode(error) === 'ENOTSUP', 'This system has no links, as under Wine.')
      throw error
    }
    answerSaveWith(main, join(folder, 'a.tilefall'), join(alias, 'a.tilefall'), join(folder, 'b.tilefall'))
    for (const [index, onScreen] of [game, bucketGame(2), game].entries()) {
      main.send(onScreen)
      main.click('save')
      await hasSaved(main, index + 1)
    }
    expect(read(join(folder, 'a.tilefall'))).toBe(writeGame(bucketGame(2)))
  })
})
