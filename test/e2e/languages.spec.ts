import { LANGUAGES } from '../../src/shared/i18n/languages'
import { mergeGame } from '../support/games'
import { slide } from './support/live'
import { expect, test } from './support/test'
import type { Tilefall } from './support/tilefall'

const menuLabels = (app: Tilefall) =>
  app.electron.evaluate(({ Menu }) => Menu.getApplicationMenu()!.items.map(({ label }) => label))

test('the language follows --lang, changes at once, and leaves the games and their records alone', async ({
  launch,
  store,
}) => {
  store(mergeGame(20))
  const first = await launch('--lang=de')
  const { page, panel } = first
  await expect(page.locator('html')).toHaveAttribute('lang', 'de')
  expect(await menuLabels(first)).toContain('&Datei')
  await slide(first, 2)
  await expect.poll(() => first.stored('1024')?.position.board).toEqual(await first.board())
  const best = String(first.stored('1024')!.position.score)
  await first.menu('newGame')

  await first.menu('preferences')
  await panel.getByRole('combobox', { name: 'Sprache' }).selectOption(LANGUAGES.ja)
  await expect(panel.getByRole('combobox', { name: '言語' })).toBeVisible()
  await expect(page.locator('#header')).toContainText('スコア')
  await expect.poll(() => menuLabels(first)).toContain('ファイル(&F)')
  await first.quit()

  const app = await launch()
  await expect(app.page.locator('html')).toHaveAttribute('lang', 'ja')
  await expect(app.page.locator('#best')).toHaveText(best)
})

test('the tabs of Learn and Preferences keep to one row in Russian, whose words are the widest', async ({ launch }) => {
  const app = await launch('--lang=ru')
  const countRows = () =>
    app.panel
      .getByRole('group', { name: 'Страница' })
      .getByRole('button')
      .evaluateAll((tabs) => new Set(tabs.map((tab) => tab.getBoundingClientRect().top)).size)
  for (const [command, title] of [
    ['lessons', 'Обучение'],
    ['preferences', 'Настройки'],
  ] as const) {
    await app.menu(command)
    await expect(app.page.getByRole('heading', { name: title })).toBeVisible()
    for (const width of [440, 360]) {
      await app.resize(width, 480)
      expect(await countRows(), `${command} at ${width} px`).toBe(1)
    }
  }
})
