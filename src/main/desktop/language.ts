// Applies the language and the regional formats. `--lang` takes the place of the system's choice for both.

import { app } from 'electron'
import type { Settings } from '../../shared/settings/settings'
import { chooseLanguage, chooseLocale } from '../../shared/i18n/languages'
import { loadMessages, setTranslation, type Translation, translation } from '../../shared/i18n/translation'

const MESSAGE_FILES = import.meta.glob<Translation['messages']>(['../../shared/i18n/words/*.json', '!**/en.json'], {
  import: 'default',
})

const langSwitch = (): string => app.commandLine.getSwitchValue('lang')

/** Loads the messages of one language only. Returns whether the language changed. */
export async function loadLanguage(choice: Settings['language']): Promise<boolean> {
  const language = choice === 'system' ? chooseLanguage([langSwitch(), ...app.getPreferredSystemLanguages()]) : choice
  if (language === translation().language) return false
  const messages = await loadMessages(MESSAGE_FILES, language)
  setTranslation({ ...translation(), language, messages })
  return true
}

/** Must be called after the app is ready. */
export function applySystemLocale(): void {
  setTranslation({ ...translation(), locale: chooseLocale([langSwitch(), app.getSystemLocale()]) })
}
