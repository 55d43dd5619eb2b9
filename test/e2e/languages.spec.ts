import { LANGUAGES } from '../../src/shared/i18n/languages'
import { CATALOGUE } from '../../src/shared/i18n/catalogue'
import { pseudoTranslate } from '../support/icu'
import { allText, clippedText } from './support/clipping'
import { expect, test } from './support/test'
import type { Tilefall } from './support/tilefall'
import { tour } from './support/tour'

const menuLabels = (app: Tilefall) =>
  app.electron.evaluate(({ Menu }) => Menu.getApplicationMenu()!.items.map(({ label }) => label))

test('the language follows --lang, changes at once, and leaves the games and their records alone', async ({
  launch,
}) => {
  const first = await launch('--lang=de')
  const { page, panel } = first
  await expect(page.locator('html')).toHaveAttribute('lang', 'de')
  expect(await menuLabels(first)).toContain('&Datei')
  await first.burst(Array(8).fill(['Left', 'Down', 'Right']).flat())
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

/** Names, a language's name for itself, and what is the same everywhere: codes, files and runs of shapes. */
const NO_WORDS = new RegExp(
  `Tilefall|${Object.values(LANGUAGES).join('|').replace(/[()]/g, '\\$&')}|\\S+\\.tilefall|\\b[A-Z\\d-]+\\b`,
  'g',
)

test('in a stretched pseudo-language at the smallest window, no text is clipped or left in English', async ({
  folder,
}) => {
  test.slow()
  const messages = Object.fromEntries(Object.entries(CATALOGUE).map(([id, text]) => [id, pseudoTranslate(text)]))
  // Russian dates and numbers have no Latin letter to be mistaken for English.
  const translation = { language: 'en', locale: 'ru', messages }
  const prepare = async (app: Tilefall) => {
    await app.electron.evaluate(
      ({ BrowserWindow }, translation) =>
        BrowserWindow.getAllWindows()[0]!.webContents.send('message', { type: 'language', translation }),
      translation,
    )
    await expect(app.page.locator('#header')).toContainText(pseudoTranslate('Score'))
    await app.page.locator('#announcer').evaluate((log) => log.replaceChildren())
  }
  const faults = new Map<string, string>()
  const errors = await tour(
    folder,
    async (screen, app) => {
      const { page } = app
      const isWide = await page.evaluate(() => innerWidth > 1000)
      if (!isWide) await app.resize(360, 480)
      await page.evaluate(() => document.getAnimations().forEach((animation) => animation.finish()))
      const english = (await allText(page)).filter((text) => /[a-z]{2}/i.test(text.replace(NO_WORDS, '')))
      for (const fault of [...english.map((text) => `“${text}” is English`), ...(await clippedText(page))])
        if (!faults.has(fault)) faults.set(fault, screen)
    },
    { messages, prepare },
  )
  expect([...Array.from(faults, ([fault, screen]) => `${screen}: ${fault}`), ...errors]).toEqual([])
})
