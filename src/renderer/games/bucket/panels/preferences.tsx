import type { VNode } from 'preact'
import { say } from '../../../../shared/i18n/say'
import { RANGES } from '../../../../shared/settings/settings'
import { changeSettings } from '../../../platform/settings'
import { Toggle } from '../../../ui/fields'
import { useSettings } from '../../../ui/hooks'
import { Slider } from '../../../ui/slider'

export function BucketPreferences(): VNode {
  const { patterns, ghost, previews } = useSettings()
  return (
    <>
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
    </>
  )
}
