// Saving and opening, by every way in, and what the window remembers.
import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { writeGame } from '../../src/shared/save/write-game'
import { bucketGame, mergeGame, playedOn } from '../support/games'
import { sampleReplay } from '../support/replays'
import { chooseRecent, currentGame, recentLabels, slide } from './support/live'
import { launchAgain } from './support/processes'
import { expect, test } from './support/test'
import { readGameFile, ROOT, type Tilefall } from './support/tilefall'

const titled = (app: Tilefall, name: string) => expect.poll(() => app.title()).toBe(`${name} – Tilefall`)
const shows = (app: Tilefall, board: unknown) => expect.poll(() => app.board()).toEqual(board)

async function drop(app: Tilefall, path: string): Promise<void> {
  const protocol = await app.page.context().newCDPSession(app.page)
  const data = { items: [], files: [path], dragOperationsMask: 1 }
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const) {
    await protocol.send('Input.dispatchDragEvent', { type, x: 200, y: 300, data })
  }
}

test('Save writes the game on screen to its own file, and never to another’s', async ({ launch, folder, file }) => {
  const app = await launch()
  const path = (name: string) => join(folder, `${name}.tilefall`)
  const saved = (name: string) => expect(app.notices).toContainText(`Saved as “${name}.tilefall”.`)
  const saveAnswering = async (filePath: string) => {
    await app.electron.evaluate(({ dialog }, filePath) => {
      dialog.showSaveDialog = async () => ({ canceled: false, filePath })
    }, filePath)
    await app.menu('save')
  }

  await test.step('a name without the extension gets it', async () => {
    await slide(app, 3)
    await saveAnswering(join(folder, 'first'))
    await saved('first')
    await titled(app, 'first.tilefall')
    expect(existsSync(join(folder, 'first'))).toBe(false)
  })
  await test.step('the next Save asks nothing, and has the very last move', async () => {
    await slide(app, 2)
    await saveAnswering(path('unasked'))
    await expect.poll(() => readGameFile<'1024'>(path('first')).position.board).toEqual(await app.board())
  })
  const firstText = readFileSync(path('first'), 'utf8')

  await test.step('the other mode and a new game each ask for a name', async () => {
    await app.menu('mode:bucket')
    await titled(app, 'Marathon')
    await saveAnswering(path('bucket'))
    await saved('bucket')
    await app.menu('mode:1024')
    await titled(app, 'first.tilefall')
    await app.menu('newGame')
    await saveAnswering(path('second'))
    await saved('second')
    expect([readGameFile(path('bucket')).mode, readGameFile(path('second')).history.log]).toEqual(['bucket', ''])
  })
  await test.step('the added extension replaces no file without asking', async () => {
    const taken = file('taken.tilefall', 'something dear')
    await app.electron.evaluate(
      ({ dialog }, typed) => {
        dialog.showMessageBox = async () => ({ response: 0, checkboxChecked: false })
        dialog.showSaveDialog = async () => ({ canceled: false, filePath: typed.shift()! })
      },
      [join(folder, 'taken'), join(folder, 'free')],
    )
    await app.menu('saveAs')
    await saved('free')
    expect(readFileSync(taken, 'utf8')).toBe('something dear')
  })
  await test.step('Recent Games brings back the replaced game, with its file', async () => {
    expect(await recentLabels(app, 'recentGames')).toEqual([expect.stringMatching(/^1024 · \d+ points? · /)])
    await chooseRecent(app, 'recentGames', 0)
    await titled(app, 'first.tilefall')
    await shows(app, readGameFile<'1024'>(path('first')).position.board)
  })
  await test.step('an old save does not overwrite later progress', async () => {
    await slide(app, 2)
    const later = await app.board()
    await app.open(path('first'))
    await shows(app, readGameFile<'1024'>(path('first')).position.board)
    await expect(app.page.locator('#tag')).toHaveText('Assisted')
    await expect(app.notices).toContainText(/marked Assisted\. The later progress stays in Your Games/)
    await chooseRecent(app, 'recentGames', 0)
    await shows(app, later)
    await titled(app, '1024')
  })
  expect([readFileSync(path('first'), 'utf8'), existsSync(path('unasked'))]).toEqual([firstText, false])
})

test('a file opens by every way in, or is refused with its cause', async ({ launch, folder, file }) => {
  const [given, dropped, handed] = [mergeGame(9), mergeGame(14, { seed: 2 }), mergeGame(20, { seed: 3 })]
  const falling = bucketGame(5)
  const app = await launch(file('моя 游戏.TILEFALL', `\uFEFF${writeGame(given).replaceAll('\n', '\r\n')}`))

  await test.step('the command line', async () => {
    await shows(app, given.position.board)
    await titled(app, 'моя 游戏.TILEFALL')
  })
  await test.step('File > Open switches mode, and a piece in mid-fall waits and then goes on', async () => {
    await app.open(file('no extension', writeGame(falling)))
    await expect(app.card).toContainText('Paused')
    expect(await app.field()).toEqual(falling.position.field)
    expect((await currentGame(app, 'bucket')).position).toEqual(falling.position)
    await app.menu('resume')
    await expect(app.card).toBeHidden()
    await app.keys('Space')
    await expect.poll(() => app.field()).toEqual(playedOn(falling, ['x']).position.field)
  })
  await test.step('a drop on the window', async () => {
    await drop(app, file('dropped.tilefall', writeGame(dropped)))
    await shows(app, dropped.position.board)
  })
  await test.step('a second launch, from another folder', async () => {
    file('handed.tilefall', writeGame(handed))
    expect(await launchAgain(app, folder, 'handed.tilefall')).toBe(0)
    await shows(app, handed.position.board)
  })
  await test.step('Open Recent', async () => {
    expect((await recentLabels(app, 'recentFiles'))[1]).toBe(join(folder, 'dropped.tilefall'))
    await chooseRecent(app, 'recentFiles', 1)
    await titled(app, 'dropped.tilefall')
  })
  await test.step('refusals leave the game untouched', async () => {
    mkdirSync(join(folder, 'saves'))
    const text = writeGame(given)
    const refusals = [
      [file('cut &amp; run', text.slice(0, 200)), '“cut &amp; run” cannot be opened. It is cut short.'],
      [file('wide', Buffer.from(`\uFEFF${text}`, 'utf16le')), '“wide” cannot be opened. It is not UTF-8 text.'],
      [
        file('tags', text.replace(/"board": \[\s+\[\d+/, '"board": [["<b>2</b>"')),
        'Row 1 has “<b>2</b>” where a number',
      ],
      [join(folder, 'saves'), '“saves” cannot be opened. It is a folder.'],
    ] as const
    for (const [path, refusal] of refusals) {
      await app.open(path)
      await expect(app.notices.getByRole('alert')).toContainText(refusal)
    }
    await shows(app, dropped.position.board)
    await titled(app, 'dropped.tilefall')
  })
  await test.step('a history that leads elsewhere costs only undo', async () => {
    const text = writeGame({ ...handed, history: given.history })
    await app.open(file('odd.tilefall', text))
    await expect(app.notices).toContainText('undo starts here')
    await shows(app, handed.position.board)
    await expect(app.notices.getByRole('alert')).toHaveCount(0)
    expect(readFileSync(join(folder, 'odd.tilefall'), 'utf8')).toBe(text)
  })
})

test('the window comes back where it was, and a file given at launch wins', async ({ launch, file }) => {
  const readBounds = (app: Tilefall) =>
    app.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0]!.getBounds())
  const first = await launch()
  await slide(first, 3)
  const board = await first.board()
  const place = { x: 140, y: 90, width: 520, height: 600 }
  await first.electron.evaluate(({ BrowserWindow }, place) => BrowserWindow.getAllWindows()[0]!.setBounds(place), place)
  await expect.poll(() => readBounds(first)).toEqual(place)
  await first.quit()

  const second = await launch(file('given.tilefall', writeGame(bucketGame(2))))
  await titled(second, 'given.tilefall')
  await expect.poll(() => readBounds(second)).toEqual(place)
  await second.menu('mode:1024')
  await shows(second, board)
})

test('a data folder of format 1 is taken over as it was left', async ({ launch, folder }) => {
  cpSync(join(ROOT, 'test/fixtures/format-1/data'), join(folder, 'profile'), { recursive: true })
  const app = await launch()
  expect((await app.board()).map((row) => row.join(' '))).toEqual(['0 1 2 1', '16 8 4 2', '0 2 4 2', '0 1 0 4'])
  await titled(app, 'Evening game.tilefall')
  await expect(app.page.locator('html')).toHaveAttribute('data-theme', 'dark')
  await expect(app.page.locator('#header')).toContainText('194')
  expect((await recentLabels(app, 'recentGames'))[2]).toMatch(/^Sprint · 8,596 points/)

  await app.menu('mode:bucket')
  await expect.poll(() => app.field()).toEqual(['JOOOO...ZZ', '.OOOO....Z'])
  await expect(app.notices).toBeEmpty()
})

test('a 2048verse replay is one imported game, however it is brought', async ({ launch, folder, file }) => {
  const { text, end } = sampleReplay(40)
  const original = join(folder, 'latin-1.vrs')
  writeFileSync(original, text, 'latin1')
  const app = await launch(original)
  await shows(app, end.board)
  await expect(app.page.locator('#tag')).toHaveText('Imported')
  await app.notices.getByRole('button', { name: 'I played this' }).click()
  await expect.poll(() => app.stored('1024')?.isOwn).toBe(true)

  const saved = join(folder, 'saved.tilefall')
  await app.saveAs(saved)
  await titled(app, 'saved.tilefall')
  for (const bring of [
    () => drop(app, file('utf-8.txt', `${text}\r\n`)),
    () => app.paste(text),
    () => app.open(saved),
  ]) {
    await app.menu('newGame')
    await expect(app.page.locator('#tag')).toHaveText('')
    await bring()
    await shows(app, end.board)
    await expect(app.page.locator('#tag')).toHaveText('Imported')
  }
  await expect.poll(() => app.storedFiles()).toHaveLength(1)

  await app.open(file('cut.vrs', text.slice(0, -1)))
  await expect(app.notices.getByRole('alert')).toContainText(/cut\.vrs.*middle of move 40/)
})
