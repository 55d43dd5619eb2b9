import { joinMessages } from '../../shared/i18n/catalogue'
import { say } from '../../shared/i18n/say'
import { loadMessages, setTranslation, type Translation } from '../../shared/i18n/translation'
import { byId } from '../platform/dom'
import './words'

const MESSAGE_FILES = import.meta.glob<Translation['messages']>(
  ['../**/words/*.json', '../../shared/learn/*/words/*.json', '!**/en.json'],
  { import: 'default' },
)

/** Adds the page's own messages to those that came from main. */
export async function applyTranslation(translation: Translation): Promise<void> {
  const { language, messages } = translation
  setTranslation({ ...translation, messages: joinMessages([await loadMessages(MESSAGE_FILES, language), messages]) })
  // This also chooses the system's font for scripts that ours lacks, and the right forms of shared Han characters.
  document.documentElement.lang = language
  byId('messages').ariaLabel = say('shell.messages')
}
