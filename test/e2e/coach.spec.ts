import { readFileSync } from 'node:fs'
import { BUCKET_VARIANTS } from '../../src/shared/engine'
import { writeGame } from '../../src/shared/save/write-game'
import { cornerGame, tidyGame } from '../support/bot-games'
import { mergeGame } from '../support/games'
import { expect, test, typedSave } from './support/test'
import { logToKeys } from './support/tilefall'

test('1024: a hint ranks the directions, and autoplay wins', async ({ launch, file, store }) => {
  store(mergeGame(45))
  const app = await launch()
  const { page } = app
  expect(page.workers()).toEqual([])
  await app.keys('h')
  await expect(page.locator('.edge-mark.best')).toContainText('%')
  await expect(page.locator('#caption')).toContainText('how often a casual player makes 512')
  await expect(page.locator('#tag')).toHaveText('Assisted')

  await app.menu('autoplay')
  await expect(page.locator('.edge-mark')).toHaveCount(0)
  await page.getByRole('button', { name: 'Take over' }).waitFor()
  await app.keys('ArrowLeft')
  await expect(page.getByRole('button', { name: 'Take over' })).toHaveCount(0)

  // A typed save takes its seed from its board, so this is the same game every time.
  const board = [
    [512, 256, 128, 64],
    [0, 0, 0, 32],
    [0, 0, 0, 16],
    [0, 0, 1, 1],
  ]
  await app.open(file('nearly.tilefall', typedSave('1024', { board })))
  await expect(page.locator('#tag')).toHaveText('Unranked')
  await app.menu('autoplay')
  await page.getByRole('button', { name: 'Max' }).click()
  await expect(app.card).toContainText('You made 1024')
  await expect.poll(() => app.stored('1024')?.position.board).toEqual(await app.board())

  await app.paste('2 . .\n. 1 .\n. . 4')
  await expect.poll(() => app.board()).toHaveLength(3)
  await app.keys('h')
  // No network knows this board, so the arrows show their order and no chances.
  await expect(page.locator('.edge-mark')).toHaveText(['Best', '2nd', '3rd', '4th'])
})

test('bucket: a hint outlines a place, and autoplay clears lines until a key takes over', async ({ launch }) => {
  const app = await launch()
  const { page } = app
  await app.deal({ mode: 'bucket', rules: BUCKET_VARIANTS.practice, seed: 1 })
  await app.keys('h')
  await expect(page.locator('.outline .block')).toHaveCount(4)
  await expect(page.locator('#caption kbd').last()).toHaveText('Space')
  await app.menu('autoplay')
  await page.getByRole('button', { name: 'Max' }).click()
  await expect.poll(() => app.stored('bucket')?.position.lines).toBeGreaterThan(20)
  await app.keys('ArrowLeft', 'p')
  await expect(app.card).toContainText('Paused')
  await expect.poll(() => app.stored('bucket')?.position.field).toEqual(await app.field())
  expect(app.stored('bucket')).toMatchObject({ help: ['hint', 'autoplay'], result: { score: 0 } })
})

for (const game of [cornerGame('1024', 14), tidyGame('marathon', 21, Infinity, 6)]) {
  test(`${game.mode}: a lost game is reviewed, a move tried again, and played on from`, async ({ launch, file }) => {
    const path = file('lost.tilefall', writeGame(game))
    const app = await launch(path)
    const { panel } = app
    await expect.poll(() => app.stored(game.mode)).toBeDefined()
    const original = app.stored(game.mode)!
    await app.card.getByRole('button', { name: 'Review' }).click()
    await expect(panel.locator('#accuracy')).toHaveText(/^\d+%$/)
    await panel.locator('.moments button').last().click()
    await expect(panel.locator('.played:is(.edge-mark, .outline)')).toHaveCount(1)
    await expect(panel.locator('.best:is(.edge-mark, .outline)')).toHaveCount(1)
    const turn = Number(await panel.getByRole('slider').inputValue())

    const better =
      game.mode === '1024' &&
      /left|right|up|down/.exec((await panel.locator('.edge-mark.best').getAttribute('class'))!)![0]
    await panel.getByRole('button', { name: 'Try again' }).click()
    await panel.locator('.scratch').focus()
    const playedKeys = game.history.log.split(' ')[turn]!.replaceAll(/\d/g, '')
    await app.burst(better ? [better[0]!] : logToKeys(playedKeys))
    await expect(panel.locator('.remark')).toContainText(
      better ? 'Yes: that is the coach’s own move.' : 'That is the move you played.',
    )
    await panel.getByRole('button', { name: 'Done' }).click()

    await panel.getByRole('button', { name: 'Step back' }).click()
    await panel.getByRole('button', { name: 'Step back' }).click()
    await panel.getByRole('button', { name: 'Step forward' }).click()
    await expect(panel.getByRole('slider')).toHaveValue(String(turn - 1))
    expect(app.stored(game.mode)).toEqual(original)
    await panel.getByRole('button', { name: 'Play on from here' }).click()
    await expect.poll(() => app.stored(game.mode)).toMatchObject({ origin: 'continued', history: { cursor: turn - 1 } })
    expect(app.storedFiles()).toContain(`${original.id}.tilefall`)
    expect(readFileSync(path, 'utf8')).toBe(writeGame(game))
  })
}

test('bucket: a review has the previews that the game was played with, and Try again waits', async ({
  launch,
  file,
}) => {
  const game = { ...tidyGame('marathon', 21, Infinity, 6), previews: [{ from: 0, shown: 1 }] }
  const app = await launch(file('lost.tilefall', writeGame(game)))
  const { panel } = app
  await app.card.getByRole('button', { name: 'Review' }).click()
  await expect(panel.locator('.habit')).toContainText('One habit')
  const previews = panel.locator('.tray').last().locator('.preview:not([hidden])')
  await expect(previews).toHaveCount(1)
  await app.page.clock.install()
  await panel.getByRole('button', { name: 'Try again' }).click()
  await expect(previews).toHaveCount(1)

  const shape = panel.locator('.piece.falling')
  await app.keys('ArrowLeft')
  const place = await shape.getAttribute('style')
  await app.page.clock.runFor(3000)
  await expect(shape).toHaveAttribute('style', place!)
})

test('1024: a review tells the story, and plays a line out from any move', async ({ launch, file }) => {
  const app = await launch(file('lost.tilefall', writeGame(cornerGame('1024', 14))))
  const { panel } = app
  await app.card.getByRole('button', { name: 'Review' }).click()
  await expect(panel.locator('.story')).toContainText(/move \d+/i)
  const moment = panel.locator('.moments button').first()
  await moment.click()
  await expect(panel.locator('.place')).toContainText(`${/\d+/.exec(await moment.innerText())![0]} of`)

  await expect(panel.locator('.edge-mark.best')).toContainText('%')
  await panel.getByRole('slider').fill('20')
  const before = await panel.locator('.stage').innerText()
  await panel.getByRole('button', { name: 'Show line' }).click()
  await expect(panel.locator('.remark')).toContainText('The coach’s line')
  await panel.getByRole('button', { name: 'Done' }).click()
  await expect.poll(() => panel.locator('.stage').innerText()).toBe(before)
})
