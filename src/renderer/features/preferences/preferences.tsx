import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { MODE_IDS, type ModeId } from '../../../shared/engine'
import { LANGUAGE_IDS, LANGUAGES } from '../../../shared/i18n/languages'
import { say } from '../../../shared/i18n/say'
import type { PanelsByGame } from '../../contract/game-view'
import { changeSettings } from '../../platform/settings'
import { Select, Switch, Toggle } from '../../ui/fields'
import { useSettings } from '../../ui/hooks'
import { Panel } from '../../ui/parts'
import { GamepadPage } from './gamepad'
import { KeysPage } from './keys'
import { LookFields } from './look'
import { SoundFields } from './sound'

function LanguageRow(): VNode {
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

const PAGES = ['general', 'handling', 'keys', 'gamepad'] as const

function GeneralPage({ panels }: { panels: PanelsByGame }): VNode {
  const { showsToday } = useSettings()
  return (
    <div class="body">
      <LanguageRow />
      <Toggle
        label={say('today.show')}
        checked={showsToday}
        onChange={(isOn) => changeSettings({ showsToday: isOn })}
      />
      <LookFields />
      <SoundFields />
      {MODE_IDS.map((mode) => panels[mode].Preferences).map((Section) => Section && <Section />)}
    </div>
  )
}

export function Preferences({ mode, panels }: { mode: ModeId; panels: PanelsByGame }): VNode {
  // The titles follow the language setting.
  useSettings()
  const [page, setPage] = useState<(typeof PAGES)[number]>('general')
  return (
    <Panel
      title={say('preferences.title')}
      size="tall"
      beside={
        <Switch
          label={say('panel.page')}
          value={page}
          options={PAGES.map((id) => [id, say(`preferences.page.${id}`)] as const)}
          onChange={setPage}
        />
      }
    >
      {
        {
          general: <GeneralPage panels={panels} />,
          handling: MODE_IDS.map((id) => panels[id].HandlingPage).map((Page) => Page && <Page />),
          keys: <KeysPage firstMode={mode} />,
          gamepad: <GamepadPage firstMode={mode} />,
        }[page]
      }
    </Panel>
  )
}
