// Chooses the language, and loads that one's catalogue and no other.

import { app } from 'electron'
import { deepEqual } from '../../shared/engine'
import type { Settings } from '../../shared/settings/settings'
import { chooseLocale } from '../../shared/i18n/languages'
import { setTranslation, type Translation, translation } from '../../shared/i18n/translation'

const CATALOGUES = import.meta.glob<Translation['messages']>(['../../shared/i18n/*/*.json', '!**/en/*'], {
  import: 'default',
})

/** Gives whether the language changed. */
export async function loadLanguage(choice: Settings['language']): Promise<boolean> {
  const speech = chooseLocale(choice, [app.commandLine.getSwitchValue('lang'), ...app.getPreferredSystemLanguages()])
  const { language, locale } = translation()
  if (deepEqual(speech, { language, locale })) return false
  const files = Object.entries(CATALOGUES).filter(([path]) => path.includes(`/${speech.language}/`))
  setTranslation({ ...speech, messages: Object.assign({}, ...(await Promise.all(files.map(([, load]) => load())))) })
  return true
}
