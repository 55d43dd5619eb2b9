// No game is lost: to an exit, a kill, a crash, a damaged file or a disk that refuses.
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { BUCKET_VARIANTS, createRng, seedRandom } from '../../src/shared/engine'
import { writeGame } from '../../src/shared/save/write-game'
import { bucketGame } from '../support/games'
import { ACTIVITIES } from './support/kill-activities'
import { playUntilKilled } from './support/kill-round'
import { currentGame, inPage, slide } from './support/live'
import { endedBy, mainPid } from './support/processes'
import { blockWriting } from './support/refusing-disk'
import { expect, test } from './support/test'
import { readGameFile, type Tilefall } from './support/tilefall'

const storesItsBoard = async (app: Tilefall) =>
  expect.poll(() => app.stored('1024')?.position.board).toEqual(await app.board())

test('an orderly exit loses nothing, not even a key pressed in mid-fall', async ({ launch, file }) => {
  const exits: Record<string, (app: Tilefall) => Promise<unknown>> = {
    Quit: (app) =>
      app.electron.evaluate(
        ({ Menu }) => void setTimeout(() => Menu.getApplicationMenu()!.getMenuItemById('quit')!.click()),
      ),
    'closing the window': (app) =>
      app.electron.evaluate(({ app, BrowserWindow }) => {
        // On macOS the app outlives its window.
        app.once('window-all-closed', () => app.quit())
        setTimeout(() => BrowserWindow.getAllWindows()[0]!.close())
      }),
    // Windows has no signals. There, this is what tells of a logout.
    SIGTERM: async (app) =>
      process.platform === 'win32'
        ? app.electron.evaluate(({ BrowserWindow }) => void BrowserWindow.getAllWindows()[0]!.emit('session-end'))
        : process.kill(await mainPid(app), 'SIGTERM'),
  }
  const game = bucketGame(3, {}, BUCKET_VARIANTS.practice)
  const args = [file('game.tilefall', writeGame(game))]
  let { keys } = game.position
  for (const [name, exit] of Object.entries(exits)) {
    const app = await launch(...args.splice(0))
    await expect(app.card).toContainText('Paused')
    await app.menu('resume')
    await expect(app.card).toBeHidden()
    await app.keys('ArrowRight')
    expect(await endedBy(app, () => exit(app)), name).toBe(0)
    expect(app.stored('bucket')?.position.keys, name).toBe(++keys)
  }
})

// How old the missing moves may be is measured by the soak.
test('after kill -9 the same game is resumed, with at most its last moves missing', async ({ launch }) => {
  const rng = createRng(seedRandom(9))
  let app = await launch()
  for (const mode of ['1024', 'bucket', '1024'] as const) {
    const lossIn = await playUntilKilled(app, ACTIVITIES[mode], 300 + rng.below(500), rng)
    app = await launch()
    await lossIn(app)
    await expect.poll(() => app.title()).toContain(mode === '1024' ? '1024' : 'Marathon')
  }
})

test('a crashed page comes back with the same game, and a hung one cannot hold up quitting', async ({ launch }) => {
  const app = await launch()
  await slide(app, 5)
  await storesItsBoard(app)
  const game = app.stored('1024')!

  await app.electron.evaluate(async ({ BrowserWindow }) => {
    const { webContents } = BrowserWindow.getAllWindows()[0]!
    const reloaded = new Promise<void>((resolve) => webContents.once('did-finish-load', () => resolve()))
    process.kill(webContents.getOSProcessId(), 'SIGKILL')
    await reloaded
  })
  const cells = "[...document.querySelectorAll('#stage [role=row] > *')].map((cell) => Number(cell.ariaLabel) || 0)"
  await expect.poll(() => inPage(app, cells)).toEqual(game.position.board.flat())
  await app.menu('undo')
  await expect
    .poll(() => app.stored('1024'))
    .toMatchObject({ id: game.id, history: { cursor: 4, log: game.history.log } })

  const hangAndQuit = () =>
    app.electron.evaluate(({ app, BrowserWindow }) => {
      const { webContents } = BrowserWindow.getAllWindows()[0]!
      webContents.once('console-message', () => app.quit())
      void webContents.executeJavaScript('console.log("hanging"); for (;;);')
    })
  expect(await endedBy(app, hangAndQuit)).toBe(0)
})

test('damaged files are set aside, what can be is recovered, and the player is told', async ({ launch, folder }) => {
  const profile = join(folder, 'profile')
  const game = bucketGame(6)
  const damaged = {
    [`games/${game.id}.tilefall`]: writeGame(game).slice(0, -20),
    'desk.json': '\0'.repeat(300),
    'index.json': '',
    'settings.json': '{ "theme": "dark", "volume": "loud" }',
  }
  mkdirSync(join(profile, 'games'), { recursive: true })
  for (const [name, text] of Object.entries(damaged)) writeFileSync(join(profile, name), text)

  const app = await launch()
  expect(await app.field()).toEqual(game.position.field)
  await expect(app.page.locator('html')).toHaveAttribute('data-theme', 'dark')
  await expect(app.notices).toContainText(
    'A stored game was damaged. It is cut short. Its position has been recovered.',
  )
  await app.quit()

  const names = [...readdirSync(profile), ...readdirSync(join(profile, 'games')).map((name) => `games/${name}`)]
  const kept = names.filter((name) => name.includes('.damaged-'))
  const contents = kept.map((name) => [name.replace(/\.damaged-\d+$/, ''), readFileSync(join(profile, name), 'utf8')])
  expect(Object.fromEntries(contents)).toEqual(damaged)
  expect(app.stored('bucket')?.position).toEqual(game.position)
})

test('a disk that refuses gives one message and a way out, and storing resumes by itself', async ({
  launch,
  folder,
  file,
}) => {
  // On Linux the disk is blocked by a limit on file size, which would also refuse the memory that sound needs.
  mkdirSync(join(folder, 'profile'))
  file('profile/settings.json', '{ "muted": true }')
  const app = await launch()
  const games = join(app.profile, 'games')
  const alert = app.notices.getByRole('alert')
  const copy = join(folder, 'copy.tilefall')
  await slide(app, 2)
  await storesItsBoard(app)

  await test.step('a full or read-only disk leaves the old file whole', async () => {
    const before = app.stored('1024')
    const { cause, unblock } = await blockWriting(app, games)
    await slide(app, 3)
    await expect(alert).toHaveText([new RegExp(`^Your game cannot be stored\\. ${cause} Play on`)])
    expect(app.stored('1024')).toEqual(before)
    unblock()
    await expect(app.notices).toContainText('Your games are being stored again.')
    await storesItsBoard(app)
  })
  await test.step('with its folder gone, the message’s button saves a copy', async () => {
    renameSync(games, `${games} moved`)
    writeFileSync(games, '')
    await slide(app, 2)
    await expect(alert).toHaveText([/Its folder has gone/])
    await app.electron.evaluate(({ dialog }, filePath) => {
      dialog.showSaveDialog = async () => ({ canceled: false, filePath })
    }, copy)
    await app.notices.getByRole('button', { name: 'Save As…' }).click()
    await expect(app.notices).toContainText('Saved as')
    expect(readGameFile(copy)).toEqual(await currentGame(app, '1024'))
    rmSync(games)
    await storesItsBoard(app)
  })
  await test.step('a Save that fails says why, and play goes on', async () => {
    await app.saveAs(join(folder, 'gone', 'lost.tilefall'))
    await expect(alert).toHaveText(['“lost.tilefall” could not be saved. Its folder has gone.'])
    await expect(app.notices.getByRole('button', { name: 'Save As…' })).toBeVisible()
    await slide(app, 1)
    await storesItsBoard(app)
    expect(await app.title()).toBe('copy.tilefall – Tilefall')
  })
})
