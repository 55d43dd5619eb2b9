import type { VNode } from 'preact'
import { LANGUAGE_IDS, LANGUAGES } from '../../../shared/i18n/languages'
import { say } from '../../../shared/i18n/say'
import { changeSettings } from '../../preferences'
import { Select } from '../fields'
import { useSettings } from '../hooks'

export function LanguageRow(): VNode {
  const options = [
    ['system', say('preferences.language.system')] as const,
    ...LANGUAGE_IDS.map((id) => [id, LANGUAGES[id]] as const),
  ]
  return (
    <div class="field">
      <span>{say('preferences.language')}</span>
      <Select
        label={say('preferences.language')}
        value={useSettings().language}
        options={options}
        onChange={(language) => changeSettings({ language })}
      />
    </div>
  )
}
