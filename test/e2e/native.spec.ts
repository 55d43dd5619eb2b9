// The desktop itself, on X11: real key presses, the native menu, the GTK dialogs and real changes of focus.
import { execFileSync, spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { mergeGame } from '../support/games'
import { currentGame } from './support/live'
import { endedBy } from './support/processes'
import { expect, test } from './support/test'
import { readGameFile, type Tilefall } from './support/tilefall'

const xdotool = (...args: string[]) => void execFileSync('xdotool', args)
const press = (...keys: string[]) => xdotool('key', ...keys)
const activeTitle = () => spawnSync('xdotool', ['getactivewindow', 'getwindowname'], { encoding: 'utf8' }).stdout.trim()
const hasFocus = (title: string) => expect.poll(activeTitle).toBe(title)

/** The driver makes every page believe that it has the focus. These tests need the truth. */
async function withRealFocus(app: Tilefall): Promise<Tilefall> {
  const protocol = await app.page.context().newCDPSession(app.page)
  for (const enabled of [true, false]) await protocol.send('Emulation.setFocusEmulationEnabled', { enabled })
  await hasFocus('1024 – Tilefall')
  return app
}

const menuAllows = (app: Tilefall, id: string) =>
  expect
    .poll(() => app.electron.evaluate(({ Menu }, id) => Menu.getApplicationMenu()!.getMenuItemById(id)!.enabled, id))
    .toBe(true)

/** GTK gives no sign of when it has taken in a typed name, so its button is pressed until the dialog goes. */
async function answerDialog(title: string, path: string, button: string): Promise<void> {
  await hasFocus(title)
  press('ctrl+a')
  xdotool('type', path)
  await expect.poll(() => activeTitle() !== title || press(button), { intervals: [500] }).toBe(true)
}

test('a game is played, saved, opened and quit with the keyboard alone', async ({ launch, folder, store }) => {
  store(mergeGame(4))
  const app = await withRealFocus(await launch())
  const path = join(folder, 'by hand.tilefall')

  press('Left', 'Down', 'Right')
  await expect.poll(() => app.stored('1024')?.history.log).toMatch(/R $/)
  const { cursor } = app.stored('1024')!.history
  await menuAllows(app, 'undo')
  press('ctrl+z')
  await expect.poll(() => app.stored('1024')?.history.cursor).toBe(cursor - 1)
  await menuAllows(app, 'redo')
  press('ctrl+y')
  await expect.poll(() => app.stored('1024')?.history.cursor).toBe(cursor)
  const { board } = app.stored('1024')!.position

  press('ctrl+s')
  await answerDialog('Save Game', join(folder, 'by hand'), 'alt+s')
  await hasFocus('by hand.tilefall – Tilefall')
  expect([readGameFile<'1024'>(path).position.board, existsSync(join(folder, 'by hand'))]).toEqual([board, false])

  await app.electron.evaluate(({ clipboard }) => clipboard.clear())
  press('ctrl+c')
  await expect.poll(() => app.clipboard()).not.toBe('')
  press('ctrl+n')
  await hasFocus('1024 – Tilefall')
  press('ctrl+v')
  await expect.poll(() => app.stored('1024')).toMatchObject({ origin: 'edited', position: { board } })

  press('ctrl+2')
  await hasFocus('Marathon – Tilefall')
  press('space')
  await expect.poll(() => app.stored('bucket')?.position.pieces).toBe(1)
  press('ctrl+1')
  await hasFocus('1024 – Tilefall')

  press('ctrl+o')
  await answerDialog('Open Game', path, 'alt+o')
  await hasFocus('by hand.tilefall – Tilefall')
  expect(await endedBy(app, () => press('ctrl+q'))).toBe(0)
  expect(app.stored('1024')?.id).toBe(readGameFile(path).id)
})

test('a menu, a dialog or another window pauses the bucket and leaves no key held', async ({ launch }) => {
  const app = await withRealFocus(await launch())
  const clickFileMenu = async () => {
    const { x, y } = await app.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0]!.getBounds())
    xdotool('mousemove', `${x + 18}`, `${y + 12}`, 'click', '1')
  }
  const interruptions = {
    async 'the menu'() {
      await clickFileMenu()
      return () => press('Escape')
    },
    async 'a dialog'() {
      await app.menu('open')
      await hasFocus('Open Game')
      return () => press('Escape')
    },
    async 'another window'() {
      await app.electron.evaluate(({ BaseWindow }) => new BaseWindow({ title: 'Other', width: 200, height: 200 }).id)
      await hasFocus('Other')
      return () =>
        app.electron.evaluate(({ BaseWindow }) =>
          BaseWindow.getAllWindows()
            .find(({ title }) => title === 'Other')!
            .destroy(),
        )
    },
  }

  await app.menu('mode:bucket')
  for (const [name, interrupt] of Object.entries(interruptions)) {
    await test.step(name, async () => {
      await app.menu('newGame')
      await hasFocus('Marathon – Tilefall')
      await expect(app.card).toBeHidden()
      await expect.poll(() => app.page.evaluate(() => document.hasFocus())).toBe(true)
      await app.page.evaluate(() => addEventListener('keydown', () => console.info('down'), { once: true }))
      const isDown = app.page.waitForEvent('console', (message) => message.text() === 'down')
      xdotool('keydown', 'Left')
      await isDown
      const comeBack = await interrupt()
        .finally(() => expect(app.card).toContainText('Paused'))
        .finally(() => xdotool('keyup', 'Left'))
      await comeBack()
      await hasFocus('Marathon – Tilefall')

      // Were Left still held, it would go on repeating once the clock runs. A fresh piece has room to show that.
      const before = (await currentGame(app, 'bucket')).history.log
      await app.menu('resume')
      await expect(app.card).toBeHidden()
      await app.keys('Space')
      // It takes longer to fall one row than a held key takes to repeat.
      const falling = app.page.locator('.piece.falling')
      await expect(falling).not.toHaveAttribute('style', (await falling.getAttribute('style'))!)
      await app.menu('pause')
      await expect(app.card).toContainText('Paused')
      await expect
        .poll(async () => (await currentGame(app, 'bucket')).history.log.slice(before.length))
        .toMatch(/^\d*x \d+$/)
    })
  }

  await test.step('an item is chosen from the native menu', async () => {
    const { id } = await currentGame(app, 'bucket')
    await clickFileMenu()
    await expect(app.card).toContainText('Paused')
    press('Down', 'Return')
    await expect.poll(async () => (await currentGame(app, 'bucket')).id).not.toBe(id)
  })
})

test('a tap of Alt stops the clock, unless Alt is a play key; and Ctrl as one makes no chords', async ({ launch }) => {
  const app = await withRealFocus(await launch())
  const inputs = async () => (await currentGame(app, 'bucket')).history.log.replace(/\d/g, '')
  await app.menu('variant:practice')
  await hasFocus('Practice – Tilefall')
  press('space', 'Alt_L')
  await expect(app.card).toContainText('Paused')
  press('Alt_L')

  await app.menu('preferences')
  await app.panel.getByRole('button', { name: 'Keys' }).click()
  for (const [control, key, name] of [
    ['Rotate 180°', 'Alt_L', 'Left Alt'],
    ['Rotate clockwise', 'Control_L', 'Left Ctrl'],
    ['Move left', 'Tab', 'Tab'],
  ]) {
    await app.panel.getByRole('button', { name: `Add a key to ${control}` }).click()
    press(key)
    await app.panel.getByRole('button', { name: `Remove ${name} from ${control}` }).waitFor()
  }
  await expect(app.panel.getByRole('status')).toContainText('Ctrl+Z (Undo)')
  press('Escape')
  await expect(app.panel).toBeHidden()
  await app.card.getByRole('button', { name: 'Resume' }).click()
  press('Alt_L', 'Tab', 'ctrl+z', 'ctrl+c', 'space')
  await expect.poll(inputs).toMatch(/^x flL*cachx $/)
  await expect(app.card).toBeHidden()
})

test('the smallest window still has the whole page, and a mouse alone can leave full screen', async ({ launch }) => {
  const app = await launch()
  const pageSize = () => app.page.evaluate(() => [innerWidth, innerHeight])
  const exit = app.page.getByRole('button', { name: 'Exit full screen' })
  await app.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0]!.setSize(1, 1))
  await expect.poll(pageSize).toEqual([360, expect.closeTo(480, -1)])
  await expect(exit).toBeHidden()

  await app.menu('fullScreen')
  await expect.poll(pageSize).toEqual(await app.page.evaluate(() => [screen.width, screen.height]))
  await exit.click()
  await expect(exit).toBeHidden()
  await expect.poll(async () => (await pageSize())[0]).toBe(360)
})
