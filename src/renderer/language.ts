import { say } from '../shared/i18n/say'
import { setTranslation, type Translation } from '../shared/i18n/translation'
import { byId } from './dom'

export function applyTranslation(translation: Translation): void {
  setTranslation(translation)
  // This also chooses the system's font for scripts that ours lacks, and the right forms of shared Han characters.
  document.documentElement.lang = translation.language
  byId('messages').ariaLabel = say('shell.messages')
}
