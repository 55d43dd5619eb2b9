// Checks that hold for every screen. They share one tour, because reaching the screens takes longer than checking them.
import axe from 'axe-core'
import '../../src/renderer/app/words'
import { CATALOGUE } from '../../src/shared/i18n/catalogue'
import { LANGUAGES } from '../../src/shared/i18n/languages'
import { pseudoTranslate } from '../support/icu'
import { allText, clippedText } from './support/clipping'
import { expect, test } from './support/test'
import type { Tilefall } from './support/tilefall'
import { showTheme, tour } from './support/tour'

const THEMES = ['light', 'dark', 'contrast']
const SMALLEST_PAGE = [360, 480] as const
const WIDE_PX = 1000

/** Text that is the same in every language: the app's name, languages' own names, file names, codes and piece queues. */
const UNTRANSLATED = new RegExp(
  `Tilefall|${Object.values(LANGUAGES).join('|').replace(/[()]/g, '\\$&')}|\\S+\\.tilefall|\\b[A-Z\\d-]+\\b`,
  'g',
)

const messages = Object.fromEntries(Object.entries(CATALOGUE).map(([id, text]) => [id, pseudoTranslate(text)]))

async function usePseudoLanguage(app: Tilefall): Promise<void> {
  // Russian dates and numbers have no Latin letter to be mistaken for English.
  const translation = { language: 'en', locale: 'ru', messages }
  await app.electron.evaluate(
    ({ BrowserWindow }, translation) =>
      BrowserWindow.getAllWindows()[0]!.webContents.send('message', { type: 'language', translation }),
    translation,
  )
  await expect(app.page.locator('#header')).toContainText(pseudoTranslate('Score'))
  await app.page.locator('#announcer').evaluate((log) => log.replaceChildren())
}

async function findAxeViolations(app: Tilefall): Promise<string[]> {
  const { page } = app
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source)
  const faults: string[] = []
  for (const theme of THEMES) {
    await showTheme(app, theme)
    const options: axe.RunOptions = {
      preload: false,
      resultTypes: ['violations'],
      // A theme changes only colours, so after the first only contrast is checked again.
      ...(theme !== THEMES[0] && { runOnly: ['color-contrast'] }),
    }
    const violations = await page.evaluate(
      async (options) => (await (window as unknown as { axe: typeof axe }).axe.run(options)).violations,
      options,
    )
    for (const { id, nodes } of violations)
      faults.push(...nodes.map(({ target }) => `${id} at ${target.join(' ')}, in the ${theme} theme`))
  }
  return faults
}

async function findEnglish({ page }: Tilefall): Promise<string[]> {
  const english = (await allText(page)).filter((text) => /[a-z]{2}/i.test(text.replace(UNTRANSLATED, '')))
  return english.map((text) => `“${text}” is English`)
}

test('every screen passes axe in every theme, is translated, and fits long words in the smallest window', async ({
  folder,
}) => {
  test.slow()
  const firstScreenByFault = new Map<string, string>()
  const visit = async (screen: string, app: Tilefall) => {
    const { width, height } = app.page.viewportSize()!
    const faults = await findAxeViolations(app)
    // The screens that exist only in a wide window are checked at that size.
    if (width < WIDE_PX) await app.resize(...SMALLEST_PAGE)
    await showTheme(app, THEMES[0]!)
    faults.push(...(await findEnglish(app)), ...(await clippedText(app.page)))
    await app.resize(width, height)
    for (const fault of faults) if (!firstScreenByFault.has(fault)) firstScreenByFault.set(fault, screen)
  }
  const errors = await tour(folder, visit, { olderGames: 3, language: { messages, apply: usePseudoLanguage } })
  expect([...Array.from(firstScreenByFault, ([fault, screen]) => `${screen}: ${fault}`), ...errors]).toEqual([])
})
