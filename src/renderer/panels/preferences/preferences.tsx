import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import type { ModeId } from '../../../shared/engine'
import { RANGES } from '../../../shared/settings/settings'
import { say } from '../../../shared/i18n/say'
import { LevelSelect } from '../../games/merge/level-select'
import { changeSettings } from '../../preferences'
import { Switch, Toggle } from '../fields'
import { useSettings } from '../hooks'
import { Frame } from '../parts'
import { Slider } from '../slider'
import { GamepadPage } from './gamepad'
import { HandlingPage } from './handling'
import { KeysPage } from './keys'
import { LanguageRow } from './language'
import { LookFields } from './look'
import { SoundFields } from './sound'

const PAGES = ['general', 'handling', 'keys', 'gamepad'] as const

function GeneralPage(): VNode {
  const { patterns, ghost, previews, finesseTrainer, estimatedLevel } = useSettings()
  return (
    <div class="body">
      <LanguageRow />
      <LookFields />
      <SoundFields />
      <h3>{say('mode.bucket')}</h3>
      <Toggle
        label={say('preferences.patterns')}
        checked={patterns}
        onChange={(value) => changeSettings({ patterns: value })}
      />
      <Toggle label={say('preferences.ghost')} checked={ghost} onChange={(value) => changeSettings({ ghost: value })} />
      <Slider
        label={say('preferences.previews')}
        value={previews}
        range={RANGES.previews}
        onChange={(value) => changeSettings({ previews: value })}
      />
      <Toggle
        label={say('preferences.finesseTrainer')}
        checked={finesseTrainer}
        onChange={(value) => changeSettings({ finesseTrainer: value })}
      />
      <p class="soft">{say('preferences.finesseExplained')}</p>
      <h3>{say('level.heading')}</h3>
      <div class="field">
        <span>{say('level.label')}</span>
        <LevelSelect estimated={estimatedLevel} />
      </div>
      <p class="soft">{say('level.explained')}</p>
    </div>
  )
}

export function Preferences({ mode }: { mode: ModeId }): VNode {
  // The language is one of them.
  useSettings()
  const [page, setPage] = useState<(typeof PAGES)[number]>('general')
  return (
    <Frame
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
          general: <GeneralPage />,
          handling: <HandlingPage />,
          keys: <KeysPage firstMode={mode} />,
          gamepad: <GamepadPage firstMode={mode} />,
        }[page]
      }
    </Frame>
  )
}
