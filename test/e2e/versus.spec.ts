import { join } from 'node:path'
import { computerMatch } from '../../src/shared/games/versus'
import { dealt, playedOn } from '../support/games'
import { currentGame } from './support/live'
import { endedBy, mainPid } from './support/processes'
import { expect, test } from './support/test'
import { readGameFile, type Tilefall } from './support/tilefall'

const matchIn = async (app: Tilefall) => (await currentGame(app, 'versus')).position
const clockRuns = (app: Tilefall) => expect(app.page.locator('#stage .overlay')).toBeHidden()
const topOutWith = (app: Tilefall, key: string) => app.burst(Array<string>(25).fill(key))

test('a match against the computer survives a kill, and is saved, replayed and reviewed', async ({
  launch,
  folder,
  store,
}) => {
  store(playedOn(dealt('versus', computerMatch(4, 1)), ['l']))
  let app = await launch()
  await app.menu('resume')
  await expect(app.page.locator('.plate')).toHaveText(['You', 'Level 4'])
  await clockRuns(app)
  await app.keys('ArrowLeft', 'Space')
  const piecesStored = () => app.stored('versus')?.position.sides.map(({ bucket }) => Math.min(bucket.pieces, 3))
  await expect.poll(piecesStored).toEqual([1, 3])
  await endedBy(app, async () => process.kill(await mainPid(app), 'SIGKILL'))
  const killed = app.stored('versus')!

  app = await launch()
  const { card, panel, page } = app
  await expect(card).toContainText('Paused')
  expect(await matchIn(app)).toEqual(killed.position)
  await card.getByRole('button', { name: 'Resume' }).click()
  await clockRuns(app)
  await expect
    .poll(async () => (await matchIn(app)).sides[1].bucket.pieces)
    .toBeGreaterThan(killed.position.sides[1].bucket.pieces)
  await topOutWith(app, 'Space')
  await expect(card).toContainText('Level 4 wins, 1–0')
  // Which weaker opponent is suggested depends on how fast this machine pressed the keys.
  const suggestion = card.getByText(/^(Level [1-3]|Skill [1-3] at [\d.]+ PPS) would be an even fight\.$/)
  const level = /^Level \d/.exec(await suggestion.innerText())?.[0]
  await expect(page.locator('#announcer')).toContainText('an even fight. PPS')
  await expect(page.locator('#caption')).toHaveText('Against Level 4 you have won 0 and lost 1.')

  const path = join(folder, 'match.tilefall')
  await app.saveAs(path)
  await expect(() => expect(readGameFile(path).result.ending).toBe('lost')).toPass()
  await app.menu('mode:1024')
  await app.open(path)
  await expect(card).toContainText('Level 4 wins')

  await app.menu('review')
  const accuracy = async () => parseInt(await panel.locator('#accuracy').innerText())
  await expect(panel.locator('.bucket')).toHaveCount(2)
  await expect(panel.locator('.half').first().locator('.outline')).toHaveCount(2)
  await expect(panel.getByRole('region', { name: 'Rounds lost' })).toContainText('Round 1')
  const own = await accuracy()
  await panel.getByRole('button', { name: 'Try again' }).click()
  await app.keys('ArrowLeft', 'Space')
  await expect(panel.getByRole('button', { name: 'Once more' })).toBeVisible()
  await panel.getByRole('combobox', { name: 'Whose play to review' }).selectOption('Level 4')
  await expect.poll(accuracy).toBeGreaterThan(own)
  await panel.getByRole('slider').press('End')
  await expect(panel.locator('.graph p')).toHaveText(/^Height \d+ · attack \d+ · garbage \d+$/)
  await panel.getByRole('button', { name: 'Close' }).click()

  await card.getByRole('button', { name: level ? `Play ${level}` : 'Play that opponent' }).click()
  await expect(page.locator('.plate')).toHaveText(['You', level ?? 'Computer'])

  await app.menu('mode:versus')
  await panel.getByRole('button', { name: /^Level 3/ }).click()
  await panel.getByRole('group', { name: 'First to' }).getByRole('button', { name: '2' }).click()
  await panel.getByRole('button', { name: 'Start', exact: true }).click()
  await expect.poll(() => app.stored('versus')?.position.rules).toEqual(computerMatch(3, 2))
})

test('two people try their keys, play a match at one keyboard, and keep a tally', async ({ launch }) => {
  const app = await launch()
  const { card, panel, page } = app
  await app.menu('mode:versus')
  await panel.getByRole('button', { name: 'Friend' }).click()
  await panel.getByRole('textbox').first().fill('Ann')
  await panel.getByRole('textbox').last().fill('<b>Bob')
  await panel.locator('.scratch').click()
  await app.keys('Slash')
  const landed = panel.locator('.half').filter({ has: page.locator('.stack .block:not([data-shape="."])') })
  await expect(landed.locator('.plate')).toHaveText('<b>Bob')
  await panel.getByRole('button', { name: 'Start' }).click()

  await expect(page.locator('#stage .plate')).toHaveText(['Ann', '<b>Bob'])
  await clockRuns(app)
  await app.keys('a', 'ArrowRight', 'Escape')
  await expect(card).toContainText('Paused')
  await expect.poll(async () => (await currentGame(app, 'versus')).history.log.replace(/\d/g, '')).toBe('lk')
  await app.keys('Escape')
  await clockRuns(app)
  await topOutWith(app, '/')
  await expect(page.getByRole('img', { name: '1 round won' })).toBeVisible()
  await expect(page.locator('#score')).toHaveText('2')
  await expect(page.locator('#stage .banner')).toBeHidden()
  await topOutWith(app, '/')
  await expect(card).toContainText('Ann wins, 2–0')
  await app.menu('mode:versus')
  await expect(panel).toContainText('Matches won: 1 by Ann, 0 by <b>Bob')
})

test('each of two pads moves its own player’s piece, even after the two come back in the other order', async ({
  launch,
}) => {
  const app = await launch()
  const { card, panel, page } = app
  const pads = await page.evaluateHandle(() => {
    const buttons = () => Array.from({ length: 16 }, () => ({ pressed: false }))
    const fakes = [0, 1].map((index) => ({
      index,
      id: 'One model',
      mapping: 'standard',
      axes: [0, 0],
      buttons: buttons(),
    }))
    navigator.getGamepads = () => (document.body.dataset.unplugged ? [] : fakes) as unknown as Gamepad[]
    return fakes
  })
  await app.electron.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0]!.webContents.send('message', { type: 'gamepads', mayBeConnected: true }),
  )
  // Down for one poll only, so that a slow machine cannot make a tap repeat.
  const tap = (pad: number, button: number) =>
    pads.evaluate(
      (fakes, [index, pressed]) =>
        new Promise((done) => {
          let reads = 0
          const get = () => (reads === 1 && done(null), reads++ === 0)
          Object.defineProperty(fakes[index!]!.buttons[pressed!], 'pressed', { get, configurable: true })
        }),
      [pad, button],
    )
  const [A, START] = [0, 9]
  await app.menu('mode:versus')
  await panel.getByRole('button', { name: 'Friend' }).click()
  const devices = panel.getByRole('combobox', { name: 'Plays with' })
  await devices.first().selectOption('Pad 1')
  await devices.last().selectOption('Pad 2')
  await devices.first().selectOption('Pad 2')
  await expect(devices.last().locator(':checked')).toHaveText('Pad 1')
  await panel.getByRole('button', { name: 'Start' }).click()
  await page.locator('#stage .versus-board').waitFor()
  await clockRuns(app)
  await app.keys('ArrowLeft', 'a')
  await tap(0, A)
  await tap(1, A)
  await tap(0, START)
  await expect(card).toContainText('Paused')
  await expect.poll(async () => (await currentGame(app, 'versus')).history.log.replace(/\d/g, '')).toBe('ec')

  await page.evaluate(() => (document.body.dataset.unplugged = 'yes'))
  await expect(card).toContainText('Player 1: connect your pad')
  await app.menu('newGame')
  await expect(card).toContainText('Player 1: connect your pad')
  await page.evaluate(() => {
    delete document.body.dataset.unplugged
    window.dispatchEvent(new Event('gamepadconnected'))
  })
  await tap(0, A)
  await card.getByRole('button', { name: 'Resume' }).click()
  await clockRuns(app)
  await tap(0, A)
  await tap(1, A)
  await tap(0, START)
  await expect.poll(async () => (await currentGame(app, 'versus')).history.log.replace(/\d/g, '')).toBe('ce')
})
