import { join } from 'node:path'
import { readBoardText } from '../../src/shared/share/merge/board-text'
import { cornerGame, storeGames, tidyGame } from '../support/bot-games'
import { expect, test } from './support/test'
import { readGameFile } from './support/tilefall'

test('games are listed, filtered, deleted with their record, restored and resumed', async ({ launch, folder }) => {
  const [best, unfinished] = [cornerGame('1024', 17), cornerGame('1024', 3, 50)]
  const many = Array.from({ length: 60 }, (_, seed) => tidyGame('dig', seed + 20, 2))
  storeGames(join(folder, 'profile'), [best, unfinished, cornerGame('1024', 19), ...many])
  const app = await launch()
  const { panel, page } = app
  const rows = panel.getByRole('listitem')
  await app.menu('mode:1024')
  await expect(page.locator('#best')).toHaveText(best.result.score.toLocaleString('en'))

  await app.menu('library')
  await expect(panel).toContainText('63 games')
  await expect(rows.filter({ hasText: 'Dig' })).toContainText(['In play', '59 unfinished attempts'])
  await rows.getByRole('button', { name: 'Show' }).click()
  await expect(rows.first()).toHaveAttribute('aria-setsize', '64')
  expect(await rows.count()).toBeLessThan(20)
  await panel.locator('.games').evaluate((list) => list.scrollTo(0, list.scrollHeight))
  await expect(rows.last()).toHaveAttribute('aria-posinset', '64')

  await panel.getByRole('button', { name: 'Records' }).click()
  await expect(panel.locator('.facts')).toContainText(/Finished2Win rate50%Best tile1024Fastest win/)
  await panel.getByRole('button', { name: 'Games', exact: true }).click()
  await panel.getByRole('combobox', { name: 'Result' }).selectOption('Won')
  await rows.getByRole('button', { name: 'Delete' }).click()
  await expect(app.notices).toContainText('Game deleted, and its record with it.')
  await expect(page.locator('#best')).not.toHaveText(best.result.score.toLocaleString('en'))
  await expect.poll(() => app.storedFiles()).not.toContain(`${best.id}.tilefall`)
  await app.notices.getByRole('button', { name: 'Undo' }).click()
  await expect(rows).toHaveCount(1)
  await expect(page.locator('#best')).toHaveText(best.result.score.toLocaleString('en'))

  await panel.getByRole('combobox', { name: 'Result' }).selectOption('Unfinished')
  await panel.getByRole('combobox', { name: 'Variant' }).selectOption('All of 1024')
  await rows.getByRole('button', { name: 'Replay' }).click()
  await expect(panel.getByRole('slider')).toBeFocused()
  await app.keys('Escape')
  await expect(rows.getByRole('button', { name: 'Replay' })).toBeFocused()
  await rows.getByRole('button', { name: 'Resume' }).click()
  await expect.poll(() => app.board()).toEqual(unfinished.position.board)

  // The game on the board can be deleted too; a new one takes its place.
  await app.menu('library')
  await panel.getByRole('combobox', { name: 'Result' }).selectOption('Unfinished')
  await panel.getByRole('combobox', { name: 'Variant' }).selectOption('1024 only')
  await rows.getByRole('button', { name: 'Delete' }).click()
  await expect(page.locator('#score')).toHaveText('0')
  await expect.poll(() => app.storedFiles()).not.toContain(`${unfinished.id}.tilefall`)
  await expect(panel.getByText('1 game deleted')).toBeVisible()
  await app.menu('undo')
  await expect(rows).toContainText('In play')
  await expect.poll(() => app.board()).toEqual(unfinished.position.board)

  // Save and Copy act on the game that is on screen.
  await panel.getByRole('combobox', { name: 'Result' }).selectOption('Won')
  await rows.getByRole('button', { name: 'Replay' }).click()
  await panel.getByRole('slider').fill('0')
  await app.menu('copy')
  await expect(app.notices).toContainText('on the clipboard')
  expect(readBoardText(await app.clipboard())).toEqual(best.history.start.board)
  await app.saveAs(join(folder, 'watched.tilefall'))
  await expect(app.notices).toContainText('Saved')
  expect(readGameFile(join(folder, 'watched.tilefall')).id).toBe(best.id)
})

test('the daily game is taken up again, by its code too, and cannot be started afresh for a record', async ({
  launch,
}) => {
  const app = await launch()
  const { panel, page } = app
  await app.menu('daily')
  await expect(page.locator('#tag')).toHaveText('Daily')
  await app.keys('ArrowLeft', 'ArrowDown', 'ArrowRight', 'ArrowUp')
  await expect.poll(() => app.stored('1024')?.position.moves).toBeGreaterThan(0)
  await app.menu('gameCode')
  const code = await panel.locator('#game-code').innerText()
  const played = await app.board()

  await panel.getByRole('textbox').pressSequentially('lurd')
  await panel.getByRole('textbox').fill(code.slice(0, -1) + (code.endsWith('7') ? '8' : '7'))
  await app.keys('Enter')
  await expect(panel.locator('.refusal')).not.toBeEmpty()
  expect(await app.board()).toEqual(played)
  await panel.getByRole('textbox').fill(code.toLowerCase())
  await app.keys('Enter')
  await expect(panel).toBeHidden()
  await expect(page.locator('#tag')).toHaveText('Daily')
  expect(await app.board()).toEqual(played)

  await app.menu('library')
  await panel.getByRole('button', { name: 'Delete' }).click()
  await expect(panel).toContainText('0 games')
  await expect(app.notices).toContainText('Game deleted')
  await app.menu('daily')
  await expect(page.locator('#tag')).toHaveText('Unranked')
  // The notice closes with its panel. It would also fade by itself, so this must not wait.
  await page.locator('dialog').waitFor({ state: 'detached' })
  expect(await app.notices.textContent()).not.toContain('Game deleted')
})
